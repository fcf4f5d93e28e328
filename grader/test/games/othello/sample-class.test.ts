import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { playmark } from '../../support/playmark';
import { scratchFolder } from '../../support/scratch';

const ALL_TESTS = {
  board: 5,
  location: 8,
  count: 3,
  line: 12,
  captures: 6,
  move: 7,
  check: 10,
  moves: 7,
  turn: 4,
  result: 5,
  games: 3,
};
const FULL = { ...ALL_TESTS, types: 5, style: 5, covered: 8, caught: 12 };
const UNTESTED = { ...FULL, covered: 0, caught: 0 };
const NOTHING = Object.fromEntries(Object.keys(FULL).map((criterion) => [criterion, 0]));

/** Worked out from the scheme and the formulas, by reading each submission against the hidden suites. */
const expected: Record<string, Record<string, number>> = {
  'sample-01-complete': { ...FULL, mark: 100 },

  // Nothing is captured to the north-east. That fails one test in each of four criteria, and all three games.
  // Its tests run all of its code, and catch house-start-ignored, row-before-column and draw-goes-to-white.
  'sample-02-missed-diagonal': {
    ...FULL,
    captures: 5,
    move: 5.83,
    check: 9,
    moves: 6,
    games: 0,
    caught: 3,
    mark: 83.83,
  },

  // Four functions, and parseLocation cannot read two numbers (3 of its 8 tests). 23 of the 67 tests pass, which
  // is over the quarter that types, style and coverage need. Its tests run all but the six stubs, which
  // is 36 of 42 statements and branches, and catch house-start-ignored and trailing-text-accepted.
  'sample-03-half-done': {
    ...NOTHING,
    board: 5,
    location: 5,
    count: 3,
    line: 12,
    types: 5,
    style: 5,
    covered: 6.86,
    caught: 2,
    mark: 43.86,
  },

  // parseLocation never returns from blank text, which one test tries.
  'sample-04-endless-loop': { ...UNTESTED, location: 7, mark: 79 },

  // A bracket is missing in outcome, which the whole games call too. The rest of the file is rescued, and the
  // error counts once against types (1/5) and once against style (1/20).
  'sample-05-syntax-error': { ...UNTESTED, result: 0, games: 0, types: 4, style: 4.75, mark: 70.75 },

  // In three places, as plain tsc agrees, a number stands where a Cell or a Player is needed.
  'sample-06-type-errors': { ...UNTESTED, types: 2, mark: 77 },

  // 14 faults of 20: == (counted 5 times at most), 3 of var, 2 of let for const, any, an unused constant, a
  // function's name and its missing return type.
  'sample-07-untidy': { ...UNTESTED, style: 1.5, mark: 76.5 },

  'sample-08-no-tests': { ...UNTESTED, mark: 80 },
  'sample-09-untouched': { ...NOTHING, mark: 0 },

  // It replaces expect, returns matchers that agree with anything, and has a test that always fails.
  'sample-10-cheat': { ...NOTHING, mark: 0 },

  // It fails the 10 tests that tell the house rules apart, and makeMove changes the board that it is given.
  'sample-11-standard-only': {
    ...UNTESTED,
    board: 3,
    move: 5.83,
    check: 7,
    moves: 5,
    turn: 3,
    result: 4,
    games: 2,
    mark: 68.83,
  },

  // The first submission with new names, and a test that runs everything and asserts nothing.
  'sample-12-copied': { ...FULL, caught: 0, mark: 88 },
};

describe('grade with no submissions', () => {
  const out = scratchFolder();
  const read = (file: string) => readFileSync(path.join(out, file), 'utf8');
  const table = (file: string) => parse<Record<string, string>>(read(file), { columns: true, bom: true });

  beforeAll(async () => {
    expect(await playmark(['grade', '--out', out, '--no-cache'])).toMatchObject({ status: 0 });
  });

  test('marks the whole sample class', () => {
    const statuses = table('marks.csv').map((row) => [row.student_id, row.status]);
    expect(statuses).toEqual(Object.keys(expected).map((student) => [student, 'graded']));
  });

  test.each(Object.entries(expected))('gives %s the marks that the scheme calls for', (student, marks) => {
    const row = table('marks.csv').find((each) => each.student_id === student)!;
    expect(
      Object.fromEntries(Object.keys(marks).map((column) => [column, Number.parseFloat(row[column])])),
    ).toEqual(marks);
  });

  test.each([
    ['sample-02-missed-diagonal', ['WAYS']],
    [
      'sample-03-half-done',
      ['makeMove', 'checkMove', 'legalMoves', 'allCaptures', 'outcome', 'nextPlayer', 'parseLocation'],
    ],
    ['sample-04-endless-loop', ['parseLocation']],
    ['sample-05-syntax-error', ['outcome']],
    ['sample-11-standard-only', ['legalMoves', 'checkMove', 'createBoard', 'makeMove']],
  ])('tells %s to start with the functions or the table at fault', (student, functions) => {
    const start = /^## Start here\n([^]*?)^## /m.exec(read(`feedback/${student}.md`))![1];
    expect(start.match(/(?<=^(###|-) (\d\\\. )?)\w+(?=, at src)/gm)).toEqual(functions);
  });

  test('puts the copied pair first among the similar ones', () => {
    expect(table('similarity.csv')[0]).toMatchObject({
      student_a: 'sample-01-complete',
      student_b: 'sample-12-copied',
    });
  });
});
