import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

/** What scripts/build/build.js records about a build. */
export interface BuildRecord {
  readonly digest: string;
  /** The packages that a worker loads, or has built in. */
  readonly workerPackages: readonly string[];
  /** The files of the build that a handout carries, and the packages that they load. */
  readonly handout: { readonly files: readonly string[]; readonly packages: readonly string[] };
}

/** Tests and benchmarks run this file as source, but their workers and sandboxes still come from a build. */
export const buildFolder: string = __filename.endsWith('.ts')
  ? createRequire(__filename)('../../../scripts/build/current.js').currentBuild()
  : __dirname;

/** @param name A target, such as `worker.js`, or the path under grader/src of a file that is not TypeScript. */
export function builtPath(name: string): string {
  return path.join(buildFolder, name);
}

const texts = new Map<string, string>();

/** Its lines end in LF, even if it was checked out on Windows. */
export function builtText(name: string): string {
  const text = texts.get(name) ?? readFileSync(builtPath(name), 'utf8').replaceAll('\r\n', '\n');
  texts.set(name, text);
  return text;
}

export function buildRecord(): BuildRecord {
  return JSON.parse(builtText('build.json')) as BuildRecord;
}

/** A digest of all of Playmark's code, and of the versions of the tools that it pins. */
export function buildDigest(): string {
  return buildRecord().digest;
}
