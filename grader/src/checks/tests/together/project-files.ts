import path from 'node:path';
import { filesWhere, type Files } from '../../../basics/files';
import type { Materials } from '../../../course/assignment';
import { isCode, isConfiguration, rolesOf } from '../../../course/file-roles';
import { installedPackages } from '../../../course/install-packages';
import { declaresTests } from '../../../runtimes/project/protocol';
import type { OwnProject } from './own-project';

/** A runner would obey such a file just for being there. */
const OBEYED =
  /(^|\/)(__mocks__|__snapshots__|node_modules)\/|(^|\/)(setupTests|vitest\.(workspace|projects)|[^/]+\.config)\.[^/]+$/i;
/** Made from the solution, by a build or a tool. */
const BUILT = /^(dist|build|out|coverage)\/|\.(map|tsbuildinfo)$/;
/** Not code by its ending, but likely to hold some of the solution. */
const MAY_TELL = /solution|answer|~$|\.(md|bak|orig|old|swp|patch|diff|zip|tgz|gz|tar|pdf|snap)$/i;

const encoded = (files: Files): Files =>
  Object.fromEntries(
    Object.entries(files).map(([file, text]) => [file, Buffer.from(text).toString('base64')]),
  );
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
    for (const other of rest) if (named.has(stemOf(other))) chosen.add(other);
  }
  return filesWhere(all, (file) => chosen.has(file));
}

/** The part of a submission that is run. Nothing in it can take the place of a setting, a test or a helper. */
export function programOf(materials: Materials, work: Files): Files {
  const { starter, solution, otherFiles = {} } = materials;
  const { isProgram } = rolesOf(materials.shape);
  const isOrdinary = (file: string): boolean =>
    isProgram(file) && (Object.hasOwn(starter, file) || Object.hasOwn(solution, file));
  const courses = [...Object.keys(otherFiles), ...Object.keys(solution)].filter((file) => !isProgram(file));
  const taken = new Set(courses.map(stemOf));
  return filesWhere(
    { ...starter, ...work },
    (file) => isOrdinary(file) || (isProgram(file) && !OBEYED.test(file) && !taken.has(stemOf(file))),
  );
}

/** Whether both can be on one disk: not if one needs the other to be a folder. */
function clash(file: string, other: string): boolean {
  return file.startsWith(`${other}/`) || other.startsWith(`${file}/`);
}

/** What one suite runs in, with this work laid over the starter. */
export function ownProject(materials: Materials, work: Files, suite: string): OwnProject {
  const course = courseFiles(materials, suite);
  const paths = Object.keys(course);
  const program = filesWhere(
    programOf(materials, work),
    (file) => !paths.some((other) => clash(file, other)),
  );
  return {
    files: { ...course, ...encoded(program) },
    runner: materials.shape.runner,
    packages: installedPackages(materials),
  };
}
