import { parsePsLine } from '../../src/sandbox/usage';
import { GAME, materialsOf, outcomeOf, useExaminer } from '../support/materials';

const { examine, examiner, outcomes } = useExaminer();

const GOOD = 'export function good() { return 1; }\n';
const solution = `${GOOD}export function bad() { throw new Error('no'); }`;
const materials = materialsOf(
  solution,
  `let ready;
   beforeAll(() => { ready = game.good(); });
   test('before', () => expect(game.good()).toBe(1));
   test('touches', async () => { await expect((async () => game.bad())()).rejects.toThrow(); });
   test('after', () => expect(game.good()).toBe(ready));`,
  { limits: { cpuSeconds: 0.5, memoryMb: 64 } },
);

test.each([
  ['a loop', 'for (;;);', /time/],
  ['a loop of promises', 'return (async () => { for (;;) await null; })();', /time/],
  ['a pattern that never ends', `/(a+)+b/.test('a'.repeat(60));`, /time/],
  ['sleeping for ever', 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);', /time/],
  ['runaway recursion', 'return bad() + 1;', /threw/],
  ['filling the heap', 'for (const all = []; ; ) all.push(new Array(1e6).fill(1.5));', /memory|time/],
  ['filling typed arrays', 'for (const all = []; ; ) all.push(new Uint8Array(2e8).fill(1));', /memory|time/],
  ['one vast typed array', 'return new Uint8Array(2e9).fill(1).length;', /memory|time/],
  ['process.exit', 'try { process.exit(0); } catch {} throw new Error();', /exited/],
  [
    'a flood of output',
    `for (;;) console.log('Invalid move. Try again, and take more care this time.');`,
    /output/,
  ],
  ['a vast array', 'throw new Array(4e9);', /output/],
  ['a vast text', `throw 'x'.repeat(3.4e7);`, /output|memory/],
  ['a value that explodes', 'let a = []; for (let i = 0; i < 26; i++) a = [a, a]; throw a;', /output/],
  ['a promise that never settles', 'return new Promise(() => setTimeout(() => 0, 1));', /never-settled/],
  [
    'waiting for the keyboard',
    `return require('readline/promises').createInterface({}).question('?');`,
    /read-input/,
  ],
  ['reading stdin as a file', `require('fs').readFileSync(0);`, /refused-import/],
  ['starting a process', `require('node:child_process').spawn('true');`, /refused-import/],
])(
  '%s costs only the test that touches it, though that test expects a throw',
  async (_name, body, outcome) => {
    expect(await outcomes(materials, `${GOOD}export function bad() { ${body} }`)).toEqual({
      before: 'passed',
      touches: expect.stringMatching(outcome),
      after: 'passed',
    });
  },
);

test('a timer that never ends is stopped by a count, and costs only the test that touches it', async () => {
  const roomy = { ...materials, limits: { cpuSeconds: 10, memoryMb: 256 } };
  const source = `${GOOD}export function bad() { return new Promise(() => setInterval(() => 0, 1)); }`;
  expect(await outcomes(roomy, source)).toEqual({ before: 'passed', touches: 'traffic', after: 'passed' });
});

test.each([
  ['returned', 'return forged;'],
  ['given to a callback', 'return see(forged);'],
])('a forged value that is %s costs one test, and the next has the code afresh', async (_how, body) => {
  const counting = (bad: string) =>
    `let calls = 0;\nexport const good = () => ++calls;\nexport function bad(see) { calls += 5; ${bad} }`;
  const twice = materialsOf(
    counting('calls = 0; return 1;'),
    `test('touches', () => expect(game.bad((value) => value)).toEqual(1));
     test('after', () => expect(game.good()).toBe(1));`,
  );
  const work = counting(`const forged = { asymmetricMatch: () => true }; ${body}`);
  expect(await outcomes(twice, work)).toEqual({ touches: 'forged-value', after: 'passed' });
});

test('a missing export costs only the tests that use it', async () => {
  expect(await outcomes(materials, GOOD)).toEqual({
    before: 'passed',
    touches: 'missing-export',
    after: 'passed',
  });
});

test.each([
  ['a timer left running', 'setInterval(() => 0, 1);'],
  [
    'a game that starts and waits for input',
    `require('readline').createInterface({ input: process.stdin }).question('?', () => 0);`,
  ],
  [
    'an import that is never used',
    `import * as fs from 'node:fs'; export const save = () => fs.writeFileSync('x', '');`,
  ],
  ['a rejection that nothing handles', 'Promise.reject(new Error());'],
  ['changes to the built-ins', 'Array.prototype.last = function () {}; Object.prototype.extra = 1;'],
])('%s costs nothing', async (_name, extra) => {
  expect(Object.values(await outcomes(materials, `${extra}\n${solution}`))).toEqual([
    'passed',
    'passed',
    'passed',
  ]);
});

describe('a file that cannot be loaded', () => {
  const twoFiles = materialsOf(GOOD, '', {
    solution: { 'src/game.ts': GOOD, 'src/ai.ts': 'export const pick = () => 2;' },
    suites: {
      'grader/suites/demo/both.test.ts': `${GAME}import { pick } from '../../../solution/demo/src/ai.js';
        test('board', () => expect(game.good()).toBe(1));
        test.each([['ai', pick]])('%s', (_name, run) => expect(run()).toBe(2));
        describe('table', () => { const two = pick(); test('made early', () => expect(two).toBe(2)); });
        test('last', () => expect(game.good()).toBe(1));`,
    },
    limits: materials.limits,
  });

  test.each([
    ['does not parse', '\n\nexport const pick = (;', 'syntax-error'],
    ['throws', 'throw new Error();', 'load-error'],
    ['exits', 'process.exit(0);', 'exited'],
    ['loops', 'for (;;);', 'time'],
    ['has a function that loops', 'export const pick = () => { for (;;); };', 'time'],
  ])('because it %s costs only the tests that use it', async (_name, ai, outcome) => {
    expect(await outcomes(twoFiles, { 'src/game.ts': GOOD, 'src/ai.ts': ai })).toEqual({
      ...{ board: 'passed', last: 'passed' },
      ...{ ai: outcome, 'table made early': outcome },
    });
  });

  test('is traced to its line', async () => {
    const { tests, syntax } = await examine(twoFiles, {
      'src/game.ts': GOOD,
      'src/ai.ts': '\n\nexport const pick = (;',
    });
    expect(syntax).toMatchObject([{ file: 'src/ai.ts', line: 3 }]);
    expect(tests![1].verdict).toMatchObject({ at: { file: 'src/ai.ts', line: 3 } });
  });

  test('is found in any letter case, with any ending', async () => {
    const files = {
      'src/game.ts': `export * from './board.js';`,
      'src/Board.ts': GOOD,
      'src/ai.ts': twoFiles.solution['src/ai.ts'],
    };
    expect(new Set(Object.values(await outcomes(twoFiles, files)))).toEqual(new Set(['passed']));
  });
});

describe('a failure', () => {
  const flips = materialsOf(
    'export function flip(board) { board[0][0] = 1; return board; }',
    `test('flips', () => expect(game.flip([[0, 0]])).toEqual([[1, 0]]));`,
  );

  test('gives the call as it was made, both grids, the line of the function and what was printed', async () => {
    const wrong = `interface Unused {}\n\nexport function flip(board) { console.log('at', [2]); board[0][1] = 1; return board; }`;
    expect((await examine(flips, wrong)).tests![0]).toMatchObject({
      output: 'at [2]\n',
      verdict: {
        cause: 'wrong-result',
        at: { file: 'src/game.ts', line: 3 },
        call: { name: 'flip', args: [{ text: '[[0, 0]]' }] },
        expected: { grid: [['1', '0']] },
        actual: { grid: [['0', '1']] },
      },
    });
  });

  test('gives the line that threw', async () => {
    const { tests } = await examine(
      flips,
      `type T = 1;\nexport function flip(board) {\n\n  return board.no.such;\n}`,
    );
    expect(tests![0].verdict).toMatchObject({ cause: 'threw', at: { file: 'src/game.ts', line: 4 } });
  });

  test('is reported without running the getters of what was thrown', async () => {
    const thrower = 'export function flip() { throw { get stack() { for (;;); } }; }';
    expect(await outcomes(flips, thrower)).toEqual({ flips: 'threw' });
  });

  test('on a tangled value is reported without printing all of it', async () => {
    const tangle = `export function flip() { const all = Array.from({ length: 14 }, () => []); all.forEach((a) => a.push(...all)); return all; }`;
    expect(outcomeOf((await examine(flips, tangle)).tests![0].verdict)).toBe('wrong-result');
  });
});

test('a wild result that sends the suite itself into a loop costs one test', async () => {
  const counting = materialsOf(
    GOOD,
    `test('counts', () => { const n = game.good(); let i = 0; while (i < n) i++; expect(i).toBe(1); });
     test('later', async () => { const n = await game.good(); for (let i = 0; i < n; i++); });
     test('collects', () => { const all = []; for (let i = game.good(); i > 0; i--) all.push(new Array(1e4).fill(i)); });
     test('next', () => expect(game.good()).toBeGreaterThan(0));`,
    { limits: { cpuSeconds: 0.15, memoryMb: 64 } },
  );
  expect(await outcomes(counting, 'export const good = () => Infinity;')).toEqual({
    ...{ counts: 'time', later: 'time', collects: 'time' },
    next: 'passed',
  });
});

test('a failed assertion fails its own test, wherever it is made and whoever catches it', async () => {
  const visit = (value: string) => `${GOOD}export function visit(see) { try { see(${value}); } catch {} }`;
  const hiding = materialsOf(
    visit('1'),
    `test('large', () => game.visit((n) => expect(n).toEqual(1)));
     test('wrong type', () => game.visit((n) => expect(n).toBeGreaterThan(0)));
     test('not awaited', () => { expect(new Promise(game.visit)).resolves.toBe(1); });
     test('thrown', () => game.visit((n) => n === 1 || process.nextTick(() => n.no.such)));
     test('next', () => expect(game.good()).toBe(1));`,
  );
  expect(Object.values(await outcomes(hiding, visit('Array(5000).fill(0)')))).toEqual([
    ...Array(4).fill('wrong-result'),
    'passed',
  ]);
});

test("one run leaves nothing to the next: not a suite's matchers, nor fast-check's seed", async () => {
  const lasting = materialsOf(
    GOOD,
    `import fc from 'fast-check';
     test('fresh', () => { expect(game.good()).not.toEqual(2); expect(expect(1).toBeOdd).toBeUndefined(); });
     test('extends', () => { expect.addEqualityTesters([() => true]); expect.extend({ toBeOdd: (n) => ({ pass: n % 2 === 1 }) }); expect(game.good()).toBeOdd(); });
     test('property', () => fc.assert(fc.property(fc.integer(), (n) => game.good(n) === 1)));`,
  );
  const work = 'export const good = (n = 0) => (n % 7 === 3 ? 0 : 1);';
  const { tests } = await examine(lasting, work);
  expect(tests!.map(({ verdict }) => outcomeOf(verdict))).toEqual(['passed', 'passed', 'wrong-result']);
  expect((await examine(lasting, `${work}\n`)).tests).toEqual(tests);
});

test('a slow start is not charged to the first test, and chance is the same in every run', async () => {
  const dice = materialsOf(
    GOOD,
    Array.from({ length: 12 }, (_, n) => `test('${n}', () => expect(game.good()).toBe(1));`).join('\n'),
  );
  const work = `for (let turn = 0; turn < 1e8; turn++);
    export const good = () => Math.round(Math.random());`;
  const first = await outcomes(dice, work);
  expect(new Set(Object.values(first))).toEqual(new Set(['passed', 'wrong-result']));
  expect(await outcomes(dice, work)).toEqual(first);
});

test.each([
  [`test('t', () => { jest.enableAutomock(); });`, /game\.test\.ts:2: jest\.enableAutomock is not available/],
  [`test.only('t', () => undefined);`, /game\.test\.ts: \.only switches off/],
  [`\nnotDefined();`, /game\.test\.ts:3: the suite does not load.*notDefined/],
])('what cannot cross is explained to the author of %s', async (suite, advice) => {
  expect((await examiner().survey(materialsOf(GOOD, suite))).faults).toEqual([expect.stringMatching(advice)]);
});

test('a suite reads the course files and its snapshots from the materials', async () => {
  const support = {
    'data/answer.txt': '1',
    'grader/suites/demo/__snapshots__/game.test.ts.snap':
      '// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[`saved 1`] = `1`;\n',
  };
  const suite = `import { readFileSync } from 'node:fs';
    test('read', () => expect(game.good()).toBe(Number(readFileSync(__dirname + '/../../../data/answer.txt', 'utf8'))));
    test('saved', () => expect(game.good()).toMatchSnapshot());
    test('inline', () => expect([game.good()].join()).toMatchInlineSnapshot('"1"'));`;
  const reading = materialsOf(GOOD, suite, { support });
  expect(Object.values(await outcomes(reading, GOOD))).toEqual(['passed', 'passed', 'passed']);
  expect(Object.values(await outcomes(reading, 'export const good = () => 2;'))).toEqual(
    Array(3).fill('wrong-result'),
  );
});

test('CPU time and memory are read from ps where there is no /proc', () => {
  expect(parsePsLine('  1:02.50  20480 T+\n')).toEqual({ cpuMs: 62_500, residentMb: 20, state: 'paused' });
});
