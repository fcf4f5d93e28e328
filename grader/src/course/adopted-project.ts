import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { filesWhere, type Files } from '../basics/files';
import { isFolder, listTree } from '../basics/folders';
import { InputError } from '../basics/input-error';
import { didYouMean } from '../basics/suggest';
import { readText } from '../basics/text';
import type { Fixture, Materials } from './assignment';
import { isConfiguration, isImportable, matcherOf, rolesOf } from './file-roles';
import type { Shape } from './project-shape';
import type { Settings } from './settings';
import { withoutSkips } from './skipped-tests';
import { readSuiteFiles } from './suite-files';
import { applyVariantsTo, type VariantChoice } from './variants';

/** The part of `Materials` that is read from the starter and the solution. */
export type ProjectMaterials = Pick<
  Materials,
  | 'shape'
  | 'starter'
  | 'solution'
  | 'suites'
  | 'support'
  | 'fixtures'
  | 'otherFiles'
  | 'packages'
  | 'together'
>;

type WrittenShape = NonNullable<Settings['value']['shape']>;

export const LARGEST_PROJECT_MB = 100;
const NEVER_READ = /(^|\/)(\.(git|github|idea|vscode|cache|nyc_output|playmark)\/|\.DS_Store$)|^coverage\//;

/** The files of a project as it came, with hidden ones such as `.babelrc`, and without packages or history. */
export function listProject(folder: string): string[] {
  return listTree(folder, (file) => !NEVER_READ.test(file), { hidden: true });
}

function listWithinLimit(root: string, folder: string): string[] {
  if (!isFolder(path.join(root, folder))) {
    throw InputError.at(
      folder,
      undefined,
      'there is no such folder. An assignment needs a starter and a solution.',
    );
  }
  const files = listProject(path.join(root, folder));
  const bytes = files.reduce((sum, file) => sum + statSync(path.join(root, folder, file)).size, 0);
  if (bytes > LARGEST_PROJECT_MB * 2 ** 20) {
    throw InputError.at(
      folder,
      undefined,
      `this is over ${LARGEST_PROJECT_MB} MB. Remove what the tests do not need.`,
    );
  }
  return files;
}

/** Code of the starter to which the settings give no role is provided. */
function shapeOf(written: WrittenShape, starterPaths: readonly string[]): Shape {
  const shape: Shape = { adopted: true, ...written };
  const isNamed = matcherOf(shape.source);
  const unnamed = starterPaths.filter((file) => rolesOf(shape).isProgram(file) && !isNamed(file));
  return { ...shape, provided: [...shape.provided, ...unnamed] };
}

function requireAll(
  settings: Settings,
  at: readonly string[],
  written: readonly string[],
  known: readonly string[],
  what: string,
): void {
  const stray = written.findIndex((file) => !known.includes(file));
  if (stray < 0) return;
  const message = `the solution has no ${what} ${written[stray]}.${didYouMean(written[stray], known)}`;
  throw settings.fault([...at, stray], message);
}

/** Reads an assignment whose starter and solution keep their own layout. */
export function readAdoptedProject(
  root: string,
  id: string,
  settings: Settings,
  written: WrittenShape,
  choice: VariantChoice,
): ProjectMaterials {
  const [starterFolder, solutionFolder] = [`starter/${id}`, `solution/${id}`];
  const [given, solved] = [listWithinLimit(root, starterFolder), listWithinLimit(root, solutionFolder)];
  const shape = shapeOf(written, given);
  const roles = rolesOf(shape);
  const textOf = (folder: string, file: string): string => {
    const text = readText(path.join(root, folder, file));
    return shape.runSkipped && folder === solutionFolder && roles.isTestFile(file)
      ? withoutSkips(text)
      : text;
  };
  const texts = (folder: string, files: readonly string[], keepLines = false): Files =>
    applyVariantsTo(Object.fromEntries(files.map((file) => [file, textOf(folder, file)])), `${folder}/`, {
      ...choice,
      keepLines,
    });
  const base64 = (folder: string, file: string): string =>
    readFileSync(path.join(root, folder, file), 'base64');
  const inCourse = (files: Files): Files =>
    Object.fromEntries(Object.entries(files).map(([file, text]) => [`${solutionFolder}/${file}`, text]));

  const isNamed = matcherOf(shape.source);
  const isWork = (file: string): boolean => roles.isWork(file) && (roles.isForTests(file) || isNamed(file));
  const starter = texts(
    starterFolder,
    given.filter((file) => isImportable(file) && !isConfiguration(file)),
  );
  const solution = texts(solutionFolder, solved.filter(isWork));
  if (!Object.keys(solution).some(roles.isSource)) {
    throw settings.fault(['shape', 'source'], `this matches no code in ${solutionFolder}.`);
  }
  const suitePaths = solved.filter(roles.isTestFile);
  if (suitePaths.length === 0)
    throw settings.fault(['shape', 'tests'], `this matches no code in ${solutionFolder}.`);
  const { together } = settings.value;
  requireAll(settings, ['together'], together ?? [], suitePaths, 'suite');
  requireAll(settings, ['shape', 'setup'], shape.setup, solved, 'file');

  const isMarkedCode = (file: string): boolean =>
    (isWork(file) && roles.isProgram(file)) || (roles.isProvided(file) && Object.hasOwn(starter, file));
  const isSupport = (file: string): boolean =>
    (isImportable(file) || file.endsWith('.snap')) &&
    file !== 'package-lock.json' &&
    !roles.isTestFile(file) &&
    !isMarkedCode(file);
  const fixtureOf = (file: string): [string, Fixture] => [
    file,
    {
      base64: base64(solved.includes(file) ? solutionFolder : starterFolder, file),
      inStarter: given.includes(file),
    },
  ];
  const others = solved.filter((file) => !isWork(file) && !roles.isFixture(file));
  const [manifest, lock] = ['package.json', 'package-lock.json'].map((file) =>
    solved.includes(file) ? readText(path.join(root, solutionFolder, file)) : undefined,
  );
  const forSuites = texts(solutionFolder, [...suitePaths, ...solved.filter(isSupport)], true);
  return {
    shape,
    starter,
    solution,
    suites: inCourse(filesWhere(forSuites, roles.isTestFile)),
    support: {
      ...inCourse(filesWhere(forSuites, (file) => !roles.isTestFile(file))),
      // Generators of examples are kept beside the mutants, outside the project.
      ...filesWhere(readSuiteFiles(root, id, choice).support, (file) =>
        file.startsWith(`grader/suites/${id}/`),
      ),
    },
    fixtures: Object.fromEntries([...new Set([...solved, ...given])].filter(roles.isFixture).map(fixtureOf)),
    otherFiles: Object.fromEntries(others.map((file) => [file, base64(solutionFolder, file)])),
    packages: manifest !== undefined && lock !== undefined ? { manifest, lock } : undefined,
    together: together?.length ? together : undefined,
  };
}
