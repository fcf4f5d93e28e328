import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { buildRecord, builtText } from '../../basics/built';
import type { Files } from '../../basics/files';
import { isFile } from '../../basics/folders';
import { kitFolder } from '../../course/course-folder';

/** `npm test` needs the first two. The tools look the others up by name, so the build cannot see them. */
const NOT_IMPORTED = ['jest', 'ts-jest', '@jest/globals', '@types/jest', '@types/node', 'c8'];

/** The part of Playmark that a handout carries, by its path in .playmark/. */
export function toolFiles(): Files {
  return {
    ...Object.fromEntries(buildRecord().handout.files.map((file) => [`tools/${file}`, builtText(file)])),
    'pins.js': readFileSync(path.join(kitFolder, 'scripts', 'build', 'pins.js'), 'utf8'),
  };
}

interface Manifest {
  readonly version: string;
  readonly dependencies: Record<string, string>;
}

const readManifest = (file: string): Manifest => JSON.parse(readFileSync(file, 'utf8')) as Manifest;

/** The kit's packages that the tools use or this code names, at the very versions that will mark the work. */
export function packagesFor(code: readonly string[]): Record<string, string> {
  const manifest = path.join(kitFolder, 'package.json');
  const forTools = [...buildRecord().handout.packages, ...NOT_IMPORTED];
  const isNamed = (name: string): boolean =>
    code.some((text) => text.includes(`'${name}'`) || text.includes(`'${name}/`));
  const installed = (name: string): string | undefined =>
    (createRequire(manifest).resolve.paths(name) ?? [])
      .map((folder) => path.join(folder, name, 'package.json'))
      .find(isFile);
  return Object.fromEntries(
    Object.entries(readManifest(manifest).dependencies)
      .filter(([name]) => forTools.includes(name) || isNamed(name))
      .map(([name, range]) => {
        const file = installed(name);
        return [name, file === undefined ? range : readManifest(file).version];
      }),
  );
}
