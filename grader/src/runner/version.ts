import { buildFolder, buildRecord } from '../basics/built';
import { manifestIn, packageFolder } from '../basics/installed-packages';
import { digestOf } from './cache';
import { packageDigest } from './package-digest';

/** Each tool and all that it depends on, as `name@version`. Optional packages differ by system, and are left out. */
function toolVersions(tools: readonly string[]): string[] {
  const versions = new Map<string, string>();
  const visit = (name: string, from: string): void => {
    const folder = packageFolder(name, from);
    if (folder === undefined || versions.has(folder)) return;
    const { version, dependencies = {} } = manifestIn(folder);
    versions.set(folder, `${name}@${version}`);
    for (const each of Object.keys(dependencies)) visit(each, folder);
  };
  for (const name of tools) visit(name, buildFolder);
  return [...new Set(versions.values())].sort();
}

let version: string | undefined;

/** A digest of the grader's own code, its tools and its Node. Two graders that share it give the same evidence. */
export function graderVersion(): string {
  if (version === undefined) {
    const { digest, workerPackages } = buildRecord();
    // Playmark lends fast-check to every course's suites.
    const fastCheck = packageFolder('fast-check', buildFolder);
    version = digestOf(
      digest,
      process.version,
      toolVersions(workerPackages),
      fastCheck && packageDigest(fastCheck),
    );
  }
  return version.slice(0, 12);
}
