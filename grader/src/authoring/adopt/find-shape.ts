import { posix } from 'node:path';
import { holdsTests } from '../../course/code-text';
import { isCode, isConfiguration, isImportable, matcherOf } from '../../course/file-roles';
import type { Shape } from '../../course/project-shape';
import type { RunnerSettings } from './ask-runner';
import { Imports } from './imports';
import { isSameIn, textOf, type Tree } from './project-tree';

/** The part of a shape that is worked out, and not chosen. */
export type FoundShape = Omit<Shape, 'adopted' | 'runSkipped'>;

const TEST_FOLDER = /^(.*?(?:^|\/)(?:tests?|specs?|__(?:tests|mocks|fixtures|snapshots)__)\/)/;
const TEST_SUFFIX = /[._-](test|spec)s?\.\w+$/i;
const HELPER_NAME =
  /(^|\/)(tests?[-_.]?(util|helper|setup|data)|setup[-_.]?(test|jest)|(jest|vitest)[-_.]setup)[^/]*$|\.(mock|fixture)s?\.\w+$/i;
const TEST_LIBRARY = /^(node:test|vitest|chai|sinon|supertest|fast-check|@jest\/|@testing-library\/)/;
/** A helper that declares tests under the titles that a suite gives it. */
const WRAPS_TESTS = /^[ \t]*(it|describe)\(\s*\w+,/m;
const PAPERWORK =
  /(^|\/)(readme|licen[cs]e|contributing|changelog|code_of_conduct)[^/]*$|\.snap$|(^|\/)(yarn\.lock|pnpm-lock\.yaml)$/i;
/** Made from the solution by a build or an editor. */
const LEFT_OVER = /^(dist|build|out)\/|\.(map|tsbuildinfo|bak|orig|swp|patch|diff|zip)$|~$/;
const HANDS_OFF =
  /\b(do not|don't|never) (edit|modify|change|touch|make (any )?changes (to|in)) this file\b/i;
export const SOLUTION_NAME = /(^|[/._-])(solutions?|solved)([/._-])/i;

/** The folder at the project's top that holds a file, with `/`, or the file itself if it is at the top. */
function topOf(file: string): string {
  return file.replace(/\/.*/s, '/');
}

/** Names these files in few words: by the highest folder that holds none of the others, or else one by one. */
function byFolder(files: readonly string[], others: readonly string[]): string[] {
  const foldersOf = (file: string): string[] =>
    Array.from(file.matchAll(/\//g), ({ index }) => file.slice(0, index + 1));
  const taken = new Set(others.flatMap(foldersOf));
  const isPlain = (folder: string): boolean => !/[*?[\]{}()!]/.test(folder);
  return [
    ...new Set(
      files.map((file) => foldersOf(file).find((folder) => !taken.has(folder) && isPlain(folder)) ?? file),
    ),
  ].sort();
}

/** Globs for the suites, wide enough to take in the tests that a student adds beside them. */
function testGlobs(suites: readonly string[], all: readonly string[]): string[] {
  const globOf = (suite: string): string => {
    const suffix = TEST_SUFFIX.exec(suite)?.[0];
    if (suffix !== undefined) return `**/*${suffix}`;
    const siblings = `${posix.dirname(suite)}/*${posix.extname(suite)}`;
    return TEST_FOLDER.test(suite) && all.filter(matcherOf([siblings])).every((file) => suites.includes(file))
      ? siblings
      : suite;
  };
  const globs = [...new Set(suites.map(globOf))];
  const unrun = all.filter(matcherOf(globs)).filter((file) => !suites.includes(file));
  return [...globs, ...byFolder(unrun, suites).map((name) => `!${name}`)];
}

/**
 * Gives each file its role. Code that differs between the starter and the project is the student's, and so is the code
 * around it. Code in other folders is provided. Whatever is not code may be read, so it is a fixture.
 */
export function findShape(project: Tree, starter: Tree, settings: RunnerSettings): FoundShape {
  const { runner, suites, setup, aliases } = settings;
  const imports = new Imports(project, aliases);
  const solved = [...project.keys()].filter((file) => !isConfiguration(file));
  const all = [...new Set([...solved, ...starter.keys()])].filter((file) => !isConfiguration(file));
  const reached = new Set(imports.reachedFrom([...suites, ...setup]));
  const imported = new Set(imports.reachedFrom(solved.filter(isCode)));
  const modules = all.filter((file) => isCode(file) || (isImportable(file) && imported.has(file)));

  const isChanged = (file: string): boolean => project.has(file) && !isSameIn(project, starter, file);
  const isPlainlyForTests = (file: string): boolean =>
    suites.includes(file) ||
    setup.includes(file) ||
    HELPER_NAME.test(file) ||
    (!isChanged(file) && WRAPS_TESTS.test(textOf(project, file))) ||
    (TEST_SUFFIX.test(file) && holdsTests(textOf(project.has(file) ? project : starter, file))) ||
    imports.namesIn(file).some((name) => TEST_LIBRARY.test(name));
  const candidates = modules.filter((file) => !isPlainlyForTests(file));
  const outside = candidates.filter((file) => !TEST_FOLDER.test(file));
  // A few courses keep the stubs in the folder of the tests.
  const program = outside.some(isChanged) || !candidates.some(isChanged) ? outside : candidates;
  const forTests = modules.filter((file) => !program.includes(file));

  const changed = program.filter((file) => isCode(file) && isChanged(file));
  const [work = program] = [
    changed.filter((file) => reached.has(file) || starter.has(file)),
    changed,
    program.filter((file) => reached.has(file)),
  ].filter((files) => files.length > 0);
  const homes = new Set(work.map(topOf));
  const isAtTop = (file: string): boolean => !file.includes('/');
  const isSource = (file: string): boolean =>
    work.includes(file) ||
    // The student may change what is beside their work, and writes whatever the tests need that was not given.
    (!SOLUTION_NAME.test(file) &&
      !HANDS_OFF.test(textOf(starter, file).slice(0, 500)) &&
      (homes.has(topOf(file)) || (isAtTop(file) && work.some(isAtTop) && reached.has(file)))) ||
    (isChanged(file) && reached.has(file));
  const source = program.filter(isSource);
  const provided = program.filter((file) => !isSource(file) && starter.has(file));
  const isMentioned = (file: string): boolean =>
    [...reached].some((code) => textOf(project, code).includes(posix.basename(file)));
  // Code that runs together can read every fixture.
  const secrets = all.filter(
    (file) => !starter.has(file) && (LEFT_OVER.test(file) || SOLUTION_NAME.test(file)) && !isMentioned(file),
  );
  const fixtures = all.filter(
    (file) => !modules.includes(file) && !secrets.includes(file) && !PAPERWORK.test(file),
  );

  const tests = testGlobs(suites, solved.filter(isCode));
  const isSuite = matcherOf(tests.map((glob) => glob.replace(/\/$/, '/**')));
  const helpers = forTests.filter((file) => !isSuite(file) && !setup.includes(file));
  const testFolders = forTests
    .flatMap((file) => TEST_FOLDER.exec(file)?.[1] ?? [])
    .filter((folder) => !program.some((file) => file.startsWith(folder)));
  const strayHelpers = helpers.filter((file) => !testFolders.some((folder) => file.startsWith(folder)));
  return {
    runner,
    source: [...new Set(source.map(topOf))].sort(),
    provided: byFolder(provided, [...source, ...helpers.filter((file) => reached.has(file))]),
    tests,
    testHelpers: [...new Set([...testFolders, ...byFolder(strayHelpers, program)])].sort(),
    fixtures: byFolder(fixtures, [...modules, ...secrets]),
    aliases,
    setup,
    mocking: settings.mocking,
  };
}
