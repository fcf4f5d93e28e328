import { holdsTests } from '../../course/code-text';
import {
  hasTestSuffix,
  isInTestFolder,
  isSourcePath,
  isTestFile,
  isTestPath,
  SHAPE,
} from '../../course/project-shape';
import { Undecided } from '../limits';
import type { Expected } from './expected';
import { baseName, everyFile, isTestName, withoutDuplicateSuffix } from './file-names';
import { claimPath, pathsTakenBy } from './gather-code';
import { linkImports, reachedFrom, relink, type Links } from './imports';
import type { CodeFile } from './read-code';
import { codeByName, statementsIn } from './statements';
import { pathOf } from './unpack';

export interface Arranged {
  readonly files: readonly CodeFile[];
  /** What the assignment's own source files load. */
  readonly program: ReadonlySet<string>;
  /** What neither they nor any test file loads. */
  readonly idle: ReadonlySet<string>;
  readonly notes: readonly string[];
}

/**
 * Whether `game (1).ts` merely repeats the `game.ts` beside it.
 * @throws Undecided if it is another version of it.
 */
function isRepeat(file: CodeFile, byPath: ReadonlyMap<string, CodeFile>, { sources }: Expected): boolean {
  const twin = byPath.get(withoutDuplicateSuffix(file.path).toLowerCase());
  if (twin === undefined || twin === file) return false;
  if (twin.text === file.text) return true;
  if (isInTestFolder(file.path) || isTestName(file.path)) return false;
  // part-2.ts may be the student's own name for another file, but only a download is called part (2).ts.
  const declared = codeByName(statementsIn(sources.includes(twin.path) ? twin.text : ''));
  const sharesName = statementsIn(file.text).some(({ name }) => name !== undefined && declared.has(name));
  if (!sharesName && !/\(\d+\)[^/]*$/.test(file.path)) return false;
  throw new Undecided(
    `There are two different copies of ${twin.path}: ${pathOf(twin.found)} and ${pathOf(file.found)}.`,
  );
}

function inTestFolder(path: string): string {
  return SHAPE.testFolder + path.slice(path.indexOf('/'));
}

function withTestSuffix(path: string): string {
  if (isTestName(path)) return hasTestSuffix(path) ? path : withoutDuplicateSuffix(path);
  return path.slice(0, -SHAPE.codeExtension.length) + SHAPE.testSuffixes[0] + SHAPE.codeExtension;
}

/** Where each file goes that would not be run as tests where it is, or would be marked as source when it is not. */
function movesFor(
  files: readonly CodeFile[],
  links: Links,
  expected: Expected,
  loose: boolean,
): Map<string, string> {
  const imported = new Set([...links.values()].flatMap((targets) => [...targets.values()]));
  const isOwn = (path: string): boolean => !expected.sources.includes(path);
  const tests = files.filter(
    ({ path, text }) =>
      isTestFile(path) ||
      ((isSourcePath(path) || isTestPath(path)) &&
        isOwn(path) &&
        !imported.has(path) &&
        text !== expected.starter?.[path] &&
        (isTestName(path) || holdsTests(text))),
  );
  const taken = pathsTakenBy(files);
  const moves = new Map<string, string>();
  for (const { path } of tests)
    if (!isTestFile(path)) moves.set(path, claimPath(withTestSuffix(inTestFolder(path)), taken));
  if (!loose) return moves;

  // Among loose files, one that only tests import belongs with them, where it is not marked for style or coverage.
  const forTests = reachedFrom(
    tests.map(({ path }) => path),
    links,
  );
  const sources = files.map(({ path }) => path).filter((path) => isSourcePath(path) && !forTests.has(path));
  const forSources = reachedFrom([...expected.sources, ...sources], links);
  const besideTest = new Set(
    tests.flatMap(({ path }) =>
      [...(links.get(path) ?? [])]
        .filter(([specifier]) => /^\.\/[^/]+$/.test(specifier))
        .map(([, target]) => target),
    ),
  );
  for (const { path } of files) {
    if (besideTest.has(path) && !forSources.has(path) && !isInTestFolder(path) && !moves.has(path))
      moves.set(path, claimPath(`${SHAPE.testFolder}/${baseName(path)}`, taken));
  }
  return moves;
}

/** Gives each file the place where it is marked as the student meant it, with the imports to match. */
export function arrangeCode(
  gathered: readonly CodeFile[],
  root: readonly string[],
  expected: Expected,
  { loose, hasStrays }: { loose: boolean; hasStrays: boolean },
): Arranged {
  const { links, matched } = linkImports(gathered, root, expected, loose || hasStrays);
  const byPath = new Map(gathered.map((file) => [file.path.toLowerCase(), file]));
  const program = reachedFrom(expected.sources, links);
  const imported = new Set([...links.values()].flatMap((targets) => [...targets.values()]));
  const kept = gathered.filter(
    (file) => program.has(file.path) || !isRepeat(file, byPath, expected) || imported.has(file.path),
  );
  const moves = movesFor(kept, links, expected, loose);
  const homeOf = (path: string): string => moves.get(path) ?? path;
  const paths = kept.map(({ path }) => path);
  const loaded = reachedFrom([...program, ...paths.filter((path) => isTestFile(homeOf(path)))], links);

  const keepsName = ([from, to]: [string, string]): boolean => baseName(from) === baseName(to);
  const moved = [...moves].filter(keepsName).map(([from]) => from);
  const renamed = [...moves].filter((move) => !keepsName(move)).map(([from, to]) => `${from} as ${to}`);
  const notes = [
    matched.length > 0 && `Matched the imports in ${everyFile(matched)} to the files' names.`,
    moved.length > 0 && `Moved ${everyFile(moved)} to ${SHAPE.testFolder}/.`,
    renamed.length > 0 && `Ran ${everyFile(renamed)}.`,
  ];
  return {
    files: relink(kept, links, moves),
    program,
    idle: new Set(paths.filter((path) => !loaded.has(path)).map(homeOf)),
    notes: notes.filter((note) => note !== false),
  };
}
