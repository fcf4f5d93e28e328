import { checkExports } from '../../src/authoring/verify/exports';
import { verifyAssignment } from '../../src/authoring/verify/verify';
import { loadAssignment } from '../../src/checks/load-assignment';
import { openExaminer } from '../../src/runner/open-examiner';
import { playmark } from '../support/playmark';
import { scratchFolder } from '../support/scratch';
import {
  append,
  type Changes,
  OWN_TESTS,
  PUBLIC,
  SCHEME,
  SETTINGS,
  smallCourse,
  SOLUTION,
  SPEC,
  STUBS,
  SUITE,
  swap,
} from './small-course';

let examiner;
beforeAll(async () => (examiner = await openExaminer({ jobs: 2 })));
afterAll(() => examiner.close());

const verify = (changes: Changes) => verifyAssignment(examiner, loadAssignment(smallCourse(changes), 'xo'));
const patch = (find, replace) => JSON.stringify({ edits: [{ file: 'xo.ts', find, replace }] });
const inWinner = (tests: string) => append(`describe('winner', () => {\n${tests}\n});`);

describe('an assignment with many faults has each one named', () => {
  let faults: readonly string[];
  let advice: readonly string[];
  beforeAll(async () => {
    ({ faults, advice } = await verify({
      [SETTINGS]: append(
        'limits: { cpuSeconds: 0.3 }\nstructure: [{ id: classes, minClasses: 1, cap: 39 }]\ntiers: [{ id: basic, ceiling: 49 }]',
      ),
      [SOLUTION]: append("var unused: number = 'one';\nexport function spare(): number {\n  return 1;\n}"),
      [PUBLIC]: swap(".toBe('X')", ".toBe('O')"),
      [SCHEME]: append(
        ['undefined', 'false', 'empty', 'same'].map((id) => `${id},Weak,tests,1,,${id},?`).join('\n'),
      ),
      [SUITE]: append(`
        describe('winner', () => { test('is a function', () => expect(typeof winner).toBe('function')); });
        const empty = () => board('...', '...', '...');
        describe('undefined', () => { test('a', () => expect(winner(empty()) ?? null).toBeNull()); });
        describe('false', () => { test('b', () => expect([null, false]).toContain(winner(empty()))); });
        describe('empty', () => { test('c', () => expect(place(empty(), 0, 0, 'X')).toBeInstanceOf(Array)); });
        describe('same', () => { test('d', () => expect(place(empty(), 0, 0, 'X')).toHaveLength(3)); });`),
      'grader/suites/xo/mutants/harmless/patch.yaml': patch('[0, 1, 2]', '[2, 1, 0]'),
      'grader/suites/xo/mutants/throws/patch.yaml': patch('return next;', "throw new Error('boom');"),
      'grader/suites/xo/mutants/loops/patch.yaml': patch(
        'return next;',
        'while (column === 2);\n  return next;',
      ),
      'grader/suites/xo/alternatives/picky/patch.yaml': patch('?? null', '?? undefined'),
    }));
  });

  test.each([
    ['a type error in the solution', /does not earn all of "types".*src\/xo.ts:\d+/],
    ['a lint fault in the solution', /does not earn all of "style".*src\/xo.ts:\d+/],
    ['code that its own tests do not cover', /does not earn all of "covered".*never run src\/xo.ts:\d+/],
    ['a mutant that its own tests miss', /does not earn all of "caught".*harmless/],
    ['a structure rule that it breaks', /breaks the structure rule "classes"/],
    [
      'a public test that it fails',
      /public.test.ts: "winner > rule 2: X has the top row" fails on the solution/,
    ],
    ['a hidden test that passes on the starter', /"winner > is a function" passes on the starter/],
    ['marks for returning undefined', /returns undefined passes 1 of the 1 tests of "undefined"/],
    ['marks for returning false', /returns false passes 1 of the 1 tests of "false"/],
    ['marks for returning []', /returns \[\] passes 1 of the 1 tests of "empty"/],
    ['marks for returning the argument', /returns its argument passes 1 of the 1 tests of "same"/],
    ['a tier with no rows', /no marks are in the tier "basic", so nobody can get more than 49/],
    ['a mutant that survives', /mutants\/harmless: this mutant survives/],
    ['a mutant that throws', /mutants\/throws: .*assertions switched off.*boom/],
    ['a mutant that loops', /mutants\/loops: .*assertions switched off.*time limit/],
    [
      'an alternative that fails',
      /alternatives\/picky: this alternative fails "winner > rule 2: nobody wins/,
    ],
  ])('%s', (_title, fault) => expect(faults).toContainEqual(expect.stringMatching(fault)));

  test("a test of the solution's that an alternative fails is advice", () => {
    expect(advice).toContainEqual(
      expect.stringMatching(/would not count.*a diagonal wins.*fails-on-alternative/),
    );
  });

  test('and what is sound is not blamed', () => {
    expect(faults.join('\n')).not.toMatch(
      /mutants\/(shallow-copy|no-diagonals)|alternatives\/shared-rows|tests of "(place|winner)"/,
    );
  });
});

test.each<[string, Changes, RegExp]>([
  ['the solution fails a hidden test', { [SOLUTION]: swap('2 - i', 'i') }, /the rising diagonal/],
  [
    'a test belongs to no criterion',
    { [SUITE]: append("test('stray', () => expect(1).toBe(1));") },
    /"stray" belongs to no criterion/,
  ],
  [
    'a criterion has no test',
    { [SCHEME]: append('draw,Draws,tests,5,,isDraw,') },
    /scheme.csv:\d+: .*"isDraw"/,
  ],
  [
    'a lint rule is misspelt',
    { [SETTINGS]: append('lint: { rules: { no-vars: error } }') },
    /no lint rule called "no-vars"/,
  ],
])('it fails when %s', async (_title, changes, fault) => {
  expect((await verify(changes)).faults).toContainEqual(expect.stringMatching(fault));
});

test.each([
  ['its tests', {}],
  ['its suite', { [SUITE]: append('winner([]);') }],
])(
  'it fails when the solution does not load, with one fault that gives the cause and not what befell %s',
  async (_title, changes) => {
    const { faults } = await verify({ ...changes, [SOLUTION]: append("throw new Error('boom');") });
    expect(faults).toEqual([expect.stringMatching(/^solution\/xo\/src\/xo.ts:\d+: .*boom/)]);
  },
);

test('it fails when a verdict differs between two runs, or under plain Jest', async () => {
  const stamp = JSON.stringify(`${scratchFolder()}/ran`);
  const { faults } = await verify({
    'grader/suites/xo/mutants': null,
    [SCHEME]: (text) => text.replace(/^caught.*\n/m, ''),
    [SOLUTION]: swap(
      '  const indexes',
      "  if (board.length === 0) return process.env.JEST_WORKER_ID ? 'O' : 'X';\n  const indexes",
    ),
    [SUITE]: inWinner(`
      test('only once', () => {
        require('node:fs').writeFileSync(${stamp}, '', { flag: 'wx' });
        expect(winner(board('XXX', '...', '...'))).toBe('X');
      });
      test('only in the sandbox', () => expect(winner([])).toBe('X'));`),
  });
  expect(faults).toContainEqual(
    expect.stringMatching(/between two runs on the solution: "winner > only once"/),
  );
  expect(faults).toContainEqual(
    expect.stringMatching(/boundary and plain Jest: "winner > only in the sandbox"/),
  );
});

test('a test that rightly passes on the starter can be waived', async () => {
  const { faults } = await verify({
    'grader/suites/xo/mutants': null,
    [SCHEME]: (text) => text.replace(/^caught.*\n/m, ''),
    [SUITE]: append("describe('winner', () => { test('is there', () => expect(winner).toBeDefined()); });"),
    [SETTINGS]: append('waived: [is there]'),
  });
  expect(faults).toEqual([]);
});

test('a signature that differs in a type from a provided folder is a fault', () => {
  const taking = (type: string) =>
    append(`import type { ${type} } from '../ui/kinds';\nexport function draw(_: ${type}): void {}`);
  const changes = { 'starter/xo/ui/kinds.ts': 'export type Wide = string;\nexport type Tall = number;' };
  const course = smallCourse({ ...changes, [STUBS]: taking('Wide'), [SOLUTION]: taking('Tall') });
  expect(checkExports(loadAssignment(course, 'xo')).faults).toContainEqual(
    expect.stringMatching(/draw is .*string.* in the starter, but .*number.* in the solution/),
  );
});

test('what is merely absent is advice', async () => {
  const { faults, advice } = await verify({
    [SPEC]: null,
    [PUBLIC]: null,
    [OWN_TESTS]: null,
    'grader/suites/xo/mutants': null,
    'grader/suites/xo/alternatives': null,
    [SCHEME]: 'id,title,kind,marks\nall,Everything,tests,10\n',
  });
  expect(faults).toEqual([]);
  expect(advice.map((remark) => /there (?:is|are) no (\w+)/.exec(remark)?.[1])).toEqual([
    'spec',
    'hint',
    'public',
    'mutants',
    'alternative',
  ]);
});

describe("the starter's exports", () => {
  const faultsWith = (changes: Changes) => checkExports(loadAssignment(smallCourse(changes), 'xo')).faults;
  const pair = (stub: string, model: string, use = ''): Changes => ({
    [STUBS]: append(stub),
    [SOLUTION]: append(model),
    [SPEC]: append('`extra` `Extra`'),
    [SUITE]: append(use && `import * as xo from '../../../solution/xo/src/xo.js';\n${use}`),
  });

  test.each<[string, Changes, RegExp]>([
    [
      'an import that it lacks',
      { [STUBS]: swap('export function winner', 'function winner') },
      /hidden.test.ts:1: .*does not export winner/,
    ],
    [
      'a name taken from the whole module',
      pair('', 'export const extra = 1;', 'xo.extra;'),
      /does not export extra/,
    ],
    [
      'a name destructured from it',
      pair('', 'export const extra = 1;', 'const { extra } = xo;'),
      /does not export extra/,
    ],
    [
      'a method that it lacks',
      pair('export class Extra {}', 'export class Extra { go() {} }', 'new xo.Extra().go();'),
      /has no Extra.go/,
    ],
    [
      "a parameter's type",
      { [STUBS]: swap('row: number', 'row: string') },
      /xo.ts:8: place is .*row: string.* in the starter/,
    ],
    ['a missing parameter', { [STUBS]: swap(', player: Player): Board', '): Board') }, /place is /],
    [
      'an optional parameter',
      { [STUBS]: swap('player: Player): Board', 'player?: Player): Board') },
      /place is /,
    ],
    ['a result', { [STUBS]: swap('Player | null {', 'Player {') }, /winner is /],
    ['a type', { [STUBS]: swap("| '.'", '| null') }, /Cell is /],
    [
      'a constructor',
      pair('export class Extra {}', 'export class Extra { constructor(n: number) {} }'),
      /new Extra is /,
    ],
    [
      'a method',
      pair('export class Extra { go(): void {} }', 'export class Extra { go(n: 1): void {} }'),
      /Extra.go is /,
    ],
    ['one that the solution lacks', pair('export const extra = 1;', ''), /extra is in the starter, but not/],
    [
      'one that the spec never mentions',
      { [SPEC]: (text) => text.replaceAll('winner(', 'winners(') },
      /never mentions winner/,
    ],
  ])('%s is a fault', (_title, changes, fault) =>
    expect(faultsWith(changes)).toContainEqual(expect.stringMatching(fault)),
  );

  test("parameters' names, aliases, private fields and the solution's extras make no difference", () => {
    const stub =
      'export const extra = (a: Board, b = 1): Extra => new Extra();\nexport class Extra { same(a: Extra): void {} }';
    const model = `export function extra(grid: Cell[][], b?: number): Extra { return new Extra(); }
      export class Extra { #n = 1; private m = 2; same(other: Extra): void {} more(): void {} }
      export const unused = 1;`;
    expect(faultsWith(pair(stub, model, 'xo.extra([]).same(new xo.Extra());'))).toEqual([]);
  });
});

test('the command exits with 1, and prints the fault', async () => {
  const run = await playmark([
    'verify',
    '--course',
    smallCourse({ [SCHEME]: append('draw,Draws,tests,5,,isDraw,') }),
  ]);
  expect(run).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^xo is NOT sound: 1 fault.\n {2}Fault: .*isDraw/),
  });
});
