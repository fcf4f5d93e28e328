import { readFileSync } from 'node:fs';
import path from 'node:path';
import { buildRecord, builtText } from '../../basics/built';
import type { Files } from '../../basics/files';
import { manifestIn, packageFolder } from '../../basics/installed-packages';
import { kitFolder } from '../../course/course-folder';
import type { Shape } from '../../course/project-shape';
import { shellTypes } from './shell-types';

const FOR_NPM_TEST = ['jest', 'ts-jest'];

/** The part of Playmark that a handout carries, by its path in .playmark/. */
export function toolFiles({ adopted }: Shape): Files {
  // A handout's ui/ imports this, which matters to an editor and to a test of the interface.
  const shell = adopted ? {} : { 'index.js': builtText('shell.js'), ...shellTypes() };
  const program = adopted ? [] : ['program.js', 'program.d.ts'];
  return {
    ...Object.fromEntries(
      program.map((file) => [file, readFileSync(path.join(kitFolder, 'bin', file), 'utf8')]),
    ),
    ...Object.fromEntries(Object.entries(shell).map(([file, text]) => [`starter/shared/${file}`, text])),
    ...Object.fromEntries(buildRecord().handout.files.map((file) => [`tools/${file}`, builtText(file)])),
    'pins.js': readFileSync(path.join(kitFolder, 'scripts', 'build', 'pins.js'), 'utf8'),
  };
}

/** The kit's packages that the tools use or this code names, at the very versions that will mark the work. */
export function packagesFor(code: readonly string[], forNpmTest = FOR_NPM_TEST): Record<string, string> {
  const forTools = [...buildRecord().handout.packages, ...forNpmTest];
  const isNamed = (name: string): boolean =>
    code.some((text) => text.includes(`'${name}'`) || text.includes(`'${name}/`));
  return Object.fromEntries(
    Object.entries(manifestIn(kitFolder).dependencies ?? {})
      .filter(([name]) => forTools.includes(name) || isNamed(name))
      .map(([name, range]) => {
        const folder = packageFolder(name, kitFolder);
        return [name, (folder && manifestIn(folder).version) ?? range];
      }),
  );
}

/** Just the packages that the tools use, for a project that has its own runner. */
export function toolPackages(): Record<string, string> {
  return packagesFor([], []);
}
