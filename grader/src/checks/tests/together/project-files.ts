import path from 'node:path';
import { filesWhere, type Files } from '../../../basics/files';
import type { Materials } from '../../../course/assignment';
import { isCode, isConfiguration, rolesOf } from '../../../course/file-roles';
import { installedPackages } from '../../../course/install-packages';
import { declaresTests } from '../../../runtimes/project/protocol';
import { encoded } from '../../shared/project-files';
import type { OwnProject } from './own-project';

/** A runner would obey such a file just for being there. */
const OBEYED =
  /(^|\/)(__mocks__|__snapshots__|node_modules)\/|(^|\/)(setupTests|vitest\.(workspace|projects)|craco\.config)\.[^/]+$/i;
/** Made from the solution, by a build or a tool. */
const BUILT = /^(dist|build|out|coverage)\/|\.(map|tsbuildinfo)$/;
/** Likely to hold some of the solution. */
const MAY_TELL =
  /solution|answer|reference|oracle|(^|\/)\.[^/]+\/|~$|\.(md|bak|orig|old|swp|patch|diff|zip|tgz|gz|tar|pdf|snap)$/i;

const decoded = (base64: string): string => Buffer.from(base64, 'base64').toString();

/** What an import of this file may be written as. Runners differ in which of two such files they take. */
function stemOf(file: string): string {
  return file.replace(/\.([cm]?[jt]sx?|json)$/, '').replace(/\/index$/, '');
}

/** The stems of the paths that a file's strings could name, from its own folder or from the project's top. */
function namedBy(file: string, text: string, { shape }: Materials): string[] {
  // A package's own entry points are its solution.
  const searched =
    file === 'package.json' ? text.replace(/"(main|module|types|bin)"\s*:\s*("[^"]*"|\{[^}]*\})/g, '') : text;
  const words = isConfiguration(file)
    ? searched.split(/[\s'"`=,]+/)
    : [...searched.matchAll(/['"`]([^\s'"`]{1,200})['"`]/g)].map((match) => match[1]);
  const aliased = (word: string): string[] =>
    Object.entries(shape.aliases).flatMap(([pattern, targets]) => {
      const match = new RegExp(pattern).exec(word);
      return match
        ? targets.map((target) => target.replace(/\$(\d)/g, (_, group) => match[group] ?? ''))
        : [];
    });
  return words
    .flatMap((word) => [word, ...aliased(word)])
    .map((word) => word.replace('<rootDir>', '.'))
    .flatMap((word) => [path.posix.join(file, '..', word), path.posix.join('.', word)])
    .map(stemOf);
}

/**
 * The course's files that one suite runs with. The solution's source is never among them. Other suites, and code that
 * students were not given, come only if the settings or the suite name them, directly or through a helper.
 */
function courseFiles(materials: Materials, suite: string): Files {
  const { shape, starter, solution, otherFiles = {}, fixtures = {} } = materials;
  const roles = rolesOf(shape);
  const all: Files = {
    ...encoded(filesWhere(starter, roles.isProvided)),
    ...otherFiles,
    ...encoded(filesWhere(solution, roles.isForTests)),
    ...Object.fromEntries(Object.entries(fixtures).map(([file, { base64 }]) => [file, base64])),
  };
  const isGiven = (file: string): boolean => roles.isFixture(file) || Object.hasOwn(starter, file);
  const isAlwaysThere = (file: string): boolean => {
    if (roles.isTestFile(file))
      return file === suite || (shape.runner === 'mocha' && !declaresTests(solution[file]));
    if (file.endsWith('.snap')) return path.posix.basename(file, '.snap') === path.posix.basename(suite);
    if (isGiven(file) || roles.isProvided(file)) return true;
    if (BUILT.test(file) || MAY_TELL.test(file)) return false;
    return !isCode(file) || isConfiguration(file) || OBEYED.test(file) || roles.isForTests(file);
  };
  const chosen = new Set(Object.keys(all).filter(isAlwaysThere));
  const rest = Object.keys(all).filter((file) => !chosen.has(file) && !BUILT.test(file));
  for (const file of chosen) {
    if (!(isCode(file) || isConfiguration(file)) || file.endsWith('package-lock.json')) continue;
    const named = new Set(namedBy(file, decoded(all[file]), materials));
    // A path to data is often put together from pieces.
    const isNamed = (other: string): boolean =>
      named.has(stemOf(other)) ||
      (!isCode(other) && !isConfiguration(file) && named.has(stemOf(path.posix.basename(other))));
    for (const other of rest.filter(isNamed)) chosen.add(other);
  }
  return filesWhere(all, (file) => chosen.has(file));
}

/** The starter's program, with the work laid over it. */
export function programOf({ shape, starter }: Materials, work: Files): Files {
  return filesWhere({ ...starter, ...work }, rolesOf(shape).isProgram);
}

/** Whether a file could be taken for one of the course's, or cannot be on the same disk with it. */
function displaces(file: string, courses: string): boolean {
  if (isCode(courses) && stemOf(file) === stemOf(courses)) return true;
  return `${file}/`.startsWith(`${courses}/`) || courses.startsWith(`${file}/`);
}

/** What one suite runs in. A file that the student added never takes the place of a setting, a test or a helper. */
export function ownProject(materials: Materials, work: Files, suite: string): OwnProject {
  const { starter, solution, shape } = materials;
  const course = courseFiles(materials, suite);
  const paths = Object.keys(course);
  const mayRun = (file: string): boolean =>
    Object.hasOwn(starter, file) ||
    Object.hasOwn(solution, file) ||
    !(OBEYED.test(file) || paths.some((courses) => displaces(file, courses)));
  return {
    files: { ...course, ...encoded(filesWhere(programOf(materials, work), mayRun)) },
    runner: shape.runner,
    packages: installedPackages(materials),
  };
}
