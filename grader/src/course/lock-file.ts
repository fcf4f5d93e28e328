import path from 'node:path';
import { isFile } from '../basics/folders';
import { InputError } from '../basics/input-error';
import { readText } from '../basics/text';
import type { Packages } from './assignment';

/** The packages of an assignment that is laid out as the kit's are: those of a lock file beside its solution. */
export function readKitPackages(root: string, id: string): Packages | undefined {
  const [manifest, lock] = ['package.json', 'package-lock.json'].map((name) => `solution/${id}/${name}`);
  if (!isFile(path.join(root, lock))) return undefined;
  const read = (file: string): string => {
    const text = readText(path.join(root, file), file);
    try {
      JSON.parse(text);
    } catch (error) {
      throw InputError.at(file, undefined, `this is not valid JSON. ${(error as Error).message}`);
    }
    return text;
  };
  return { manifest: read(manifest), lock: read(lock) };
}

/** The packages that the course lists, each at the version that is locked. */
export function lockedVersions(packages: Packages | undefined): Record<string, string> {
  if (packages === undefined) return {};
  const { dependencies, devDependencies } = JSON.parse(packages.manifest);
  const locked = JSON.parse(packages.lock).packages ?? {};
  const listed = Object.entries<string>({ ...dependencies, ...devDependencies });
  // An address or another package's name says more than a version would.
  const pinned = (name: string, range: string): string =>
    /[:/]/.test(range) ? range : (locked[`node_modules/${name}`]?.version ?? range);
  return Object.fromEntries(listed.map(([name, range]) => [name, pinned(name, range)]));
}

/** Whether the lock file holds this package, whether or not the course asked for it by name. */
export function isLocked(name: string, packages: Packages | undefined): boolean {
  return packages?.lock.includes(JSON.stringify(`node_modules/${name}`)) ?? false;
}
