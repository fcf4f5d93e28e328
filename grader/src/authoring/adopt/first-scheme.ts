import { posix } from 'node:path';
import { columnKey } from '../../basics/table';
import type { TestName } from '../../checks/evidence';
import { RESERVED_IDS } from '../../course/read-scheme';
import { nameOfOnly, namesIn, testsNamed, testsNamedByAny } from '../../course/select-tests';

export interface SchemeRow {
  readonly id: string;
  readonly title: string;
  readonly marks: number;
  readonly select: string;
}

interface Group {
  readonly title: string;
  readonly tests: readonly TestName[];
}

const TOTAL = 100;
/** With more rows than this, whole marks would be too coarse. */
const MOST_ROWS_FOR_WHOLE_MARKS = 25;

function groupsBy(tests: readonly TestName[], titleOf: (test: TestName) => string): Group[] {
  return [...new Set(tests.map(titleOf))].map((title) => ({
    title,
    tests: tests.filter((test) => titleOf(test) === title),
  }));
}

/** Names for just these of the tests: a whole file or block wherever all of it is wanted. */
export function namesFor(wanted: readonly TestName[], all: readonly TestName[]): string[] {
  const isWanted = new Set(wanted);
  const named = new Set<TestName>();
  return wanted.flatMap((test) => {
    if (named.has(test)) return [];
    const enclosing = test.titles.map((_, depth) =>
      [test.file, ...test.titles.slice(0, depth).map((title) => title.trim())].join(' > '),
    );
    const name =
      enclosing.find((each) => testsNamed(each, all).every((other) => isWanted.has(other))) ??
      nameOfOnly(test, all);
    testsNamed(name, all).forEach((other) => named.add(other));
    return name;
  });
}

/** `tests/leap-years.spec.js` is `leap-years`, and `cart/index.test.js` is `cart`. */
function titleOfFile(file: string): string {
  const stem = posix.basename(file).replace(/([._-](tests?|specs?))?\.\w+$/i, '');
  return /^(index|tests?|spec)$/i.test(stem) && file.includes('/')
    ? posix.basename(posix.dirname(file))
    : stem;
}

/** One group for each suite or, if there is only one, for each of its blocks. */
function groupsOf(tests: readonly TestName[], all: readonly TestName[]): Group[] {
  const files = groupsBy(tests, ({ file }) => file).map((group) => ({
    ...group,
    title: titleOfFile(group.title),
  }));
  if (files.length !== 1) return files;
  // A `|` in a title would cut a list of names in the wrong place.
  const canBeSelected = ({ tests: own }: Group): boolean =>
    testsNamedByAny(namesIn(namesFor(own, all).join('|'), all), all).length === own.length;
  for (const depth of [0, 1]) {
    const blocks = groupsBy(tests, ({ titles }) => titles.slice(0, -1)[depth]?.trim() || files[0].title);
    if (blocks.length > 1 && blocks.every(canBeSelected)) return blocks;
  }
  return files;
}

function freeId(title: string, taken: Set<string>): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['tests'];
  const stem = words.slice(0, 4).join('-');
  let id = stem;
  for (let turn = 2; taken.has(columnKey(id)); turn++) id = `${stem}-${turn}`;
  taken.add(columnKey(id));
  return id;
}

/** Shares the total in proportion. Rounding goes to the largest remainders, and no weight gets nothing. */
function shareMarks(weights: readonly number[]): number[] {
  const counted = weights.filter((weight) => weight > 0).length;
  const steps = counted > MOST_ROWS_FOR_WHOLE_MARKS ? 100 : 1;
  const sum = weights.reduce((total, weight) => total + weight, 0);
  const exact = weights.map((weight) => (weight * TOTAL * steps) / sum);
  const shares = weights.map((weight): number => (weight > 0 ? 1 : 0));
  for (let left = TOTAL * steps - counted; left > 0; left--) {
    const owed = exact.map((due, index) => due - shares[index]);
    shares[owed.indexOf(Math.max(...owed))]++;
  }
  return shares.map((share) => share / steps);
}

/**
 * Rows that share 100 marks equally among the tests. Those that say nothing of a student's work have a row with no marks.
 */
export function firstScheme(
  marked: readonly TestName[],
  unmarked: readonly TestName[],
  all: readonly TestName[],
  voided: readonly TestName[],
): SchemeRow[] {
  const counted = ({ tests }: Group): number => tests.filter((test) => !voided.includes(test)).length;
  const groups = [...groupsOf(marked, all), { title: 'Provided code', tests: unmarked }].filter(counted);
  const marks = shareMarks(groups.map((group) => (group.tests === unmarked ? 0 : counted(group))));
  return rowsFor(groups, all, []).map((row, index) => ({ ...row, marks: marks[index] }));
}

/** Rows with no marks yet, for tests that the instructor's own scheme does not take. */
export function extraRows(
  tests: readonly TestName[],
  all: readonly TestName[],
  ids: readonly string[],
): SchemeRow[] {
  return rowsFor(groupsOf(tests, all), all, ids);
}

function rowsFor(groups: readonly Group[], all: readonly TestName[], ids: readonly string[]): SchemeRow[] {
  const taken = new Set([...RESERVED_IDS, ...ids.map(columnKey)]);
  return groups.map(({ title, tests }) => ({
    id: freeId(title, taken),
    title: title || 'Tests',
    marks: 0,
    select: namesFor(tests, all).join('|'),
  }));
}
