import { readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { isFile, isFolder } from './folders';

/** The parts of a package.json that Playmark reads. */
export interface Manifest {
  readonly version?: string;
  readonly dependencies?: Record<string, string>;
  readonly devDependencies?: Record<string, string>;
  readonly optionalDependencies?: Record<string, string>;
  readonly peerDependencies?: Record<string, string>;
}

/** A folder with no package.json has an empty one. */
export function manifestIn(folder: string): Manifest {
  const file = path.join(folder, 'package.json');
  return isFile(file) ? (JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, '')) as Manifest) : {};
}

/** `@jest/globals` for `@jest/globals/build/index.js`. */
export function packageName(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
}

/** Where Node would find a package for the code in a folder, with links followed. */
export function packageFolder(name: string, from: string): string | undefined {
  const found = (createRequire(path.join(from, 'package.json')).resolve.paths(name) ?? [])
    .map((folder) => path.join(folder, name))
    .find(isFolder);
  return found && realpathSync.native(found);
}
