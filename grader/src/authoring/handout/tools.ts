import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { kitFolder } from '../../course/course-folder';
import { isFile, readTree } from '../../basics/folders';
import type { Files } from '../../basics/files';
import { readText } from '../../basics/text';

/** Whole folders, because the examiner finds its workers by path and not by import. */
const FOLDERS = ['basics', 'course', 'sandbox', 'boundary', 'runtimes', 'checks', 'runner', 'student']
  .map((room) => `grader/src/${room}/`)
  .concat('starter/shared/');
const FILES = ['brief.ts', 'declarations.ts'].map((name) => `grader/src/authoring/${name}`).concat('LICENSE');

const ALWAYS_NEEDED = ['jest', 'ts-jest', 'tsx', 'typescript', '@types/jest', '@types/node'];
/** The queue loads only when an instructor asks for it. */
const NEVER_NEEDED = ['bullmq'];

/** The part of Playmark that a handout carries, by its path in the kit. */
export function toolFiles(): Files {
  const inFolders = FOLDERS.flatMap((folder) =>
    Object.entries(readTree(path.join(kitFolder, folder))).map(([file, text]) => [folder + file, text]),
  );
  return Object.fromEntries([
    ...inFolders,
    ...FILES.map((file) => [file, readText(path.join(kitFolder, file))]),
  ]);
}

interface Manifest {
  readonly version: string;
  readonly dependencies: Record<string, string>;
}

const readManifest = (file: string): Manifest => JSON.parse(readFileSync(file, 'utf8')) as Manifest;

/** The kit's packages that this code names, at the very versions that will mark the work. */
export function packagesFor(code: readonly string[]): Record<string, string> {
  const manifest = path.join(kitFolder, 'package.json');
  const isNamed = (name: string): boolean =>
    code.some((text) => text.includes(`'${name}'`) || text.includes(`'${name}/`));
  const installed = (name: string): string | undefined =>
    (createRequire(manifest).resolve.paths(name) ?? [])
      .map((folder) => path.join(folder, name, 'package.json'))
      .find(isFile);
  return Object.fromEntries(
    Object.entries(readManifest(manifest).dependencies)
      .filter(([name]) => ALWAYS_NEEDED.includes(name) || (isNamed(name) && !NEVER_NEEDED.includes(name)))
      .map(([name, range]) => {
        const file = installed(name);
        return [name, file === undefined ? range : readManifest(file).version];
      }),
  );
}
