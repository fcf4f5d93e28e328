import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import path from 'node:path';
import { isFile, isFolder } from '../basics/folders';
import { manifestIn, packageFolder, packageName } from '../basics/installed-packages';

const IMPORT = /\b(?:from|import|require)\s*\(?\s*['"`]([^'"`\s]+)['"`]/g;
const DEEPEST = 20;

/** What code imports by a name that is spelt out. Words in comments may be among them, which does no harm. */
export function importsIn(code: string): string[] {
  return [...code.matchAll(IMPORT)].map(([, specifier]) => specifier).filter((name) => !isBuiltin(name));
}

/** The folder of the package that an import means, or the file if it is in no package, as with `#helper`. */
export function locate(specifier: string, from: string): string | undefined {
  const folder = /^[./#]/.test(specifier) ? undefined : packageFolder(packageName(specifier), from);
  if (folder !== undefined) return folder;
  try {
    return createRequire(path.join(from, 'package.json')).resolve(specifier);
  } catch {
    return undefined;
  }
}

function isPartOf(place: string, file: string): boolean {
  return file.startsWith(place + path.sep) && !file.includes('node_modules', place.length);
}

function filesAt(place: string, depth = 0): string[] {
  if (isFile(place)) return [place];
  if (!isFolder(place) || depth > DEEPEST) return [];
  return readdirSync(place)
    .filter((name) => name !== 'node_modules' && name !== '.git')
    .sort()
    .flatMap((name) => filesAt(path.join(place, name), depth + 1));
}

/**
 * A digest of the contents of a package and of all that it declares or imports. A version would not do:
 * a course's own package is edited in place. Where the packages are installed makes no difference.
 */
export function packageDigest(start: string): string {
  const digest = createHash('sha256');
  // A Set's loop also visits what is added on the way.
  const places = new Set([start]);
  for (const place of places) {
    const follow = (specifier: string, from: string): void => {
      const found = locate(specifier, from);
      if (found !== undefined && !isPartOf(place, found)) places.add(found);
    };
    const { dependencies, peerDependencies } = manifestIn(place);
    for (const name of Object.keys({ ...dependencies, ...peerDependencies })) follow(name, place);
    for (const file of filesAt(place)) {
      const bytes = readFileSync(file);
      digest
        .update(`${path.relative(place, file).replaceAll(path.sep, '/')}\0${bytes.length}\0`)
        .update(bytes);
      if (!/\.[cm]?js$/.test(file)) continue;
      for (const specifier of new Set(importsIn(bytes.toString('latin1'))))
        follow(specifier, path.dirname(file));
    }
  }
  return digest.digest('hex');
}
