import { materialsOf, outcomeOf, useExaminer } from '../support/materials';

const { examine, outcomes } = useExaminer();
const limits = { cpuSeconds: 2, memoryMb: 256 };

const READINGS = `[
  Date.now(), +new Date(), Date(), +new (new Date().constructor)(), +new (class extends Date {})(),
  Object.getOwnPropertyDescriptor(Date, 'now').value(), globalThis.Date.now(), new Date().getHours(),
  performance.now(), performance.timeOrigin, performance.mark('m').startTime, performance.measure('d', 'm').duration,
  require('node:perf_hooks').performance.now(), process.hrtime(), String(process.hrtime.bigint()),
  require('node:process').uptime(), process.cpuUsage().user,
  new Intl.DateTimeFormat('en', { dateStyle: 'full', timeStyle: 'full' }).format(),
  new Intl.DateTimeFormat('en', { year: 'numeric', second: 'numeric' }).formatToParts(),
].join('|')`;

const code = `export const readings = () => ${READINGS};
export const now = () => Date.now();
export const nap = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
export const after = (ms) => new Promise((done) => setTimeout(done, ms));
const step = (sum, index) => (sum + index) % 7;
export function search(ms, size, clock = Date.now) {
  let rounds = 0, sum = 0;
  for (const end = clock() + ms; clock() < end; rounds++) for (let i = 0; i < size; i++) sum = step(sum, i);
  return rounds;
}
export function searchWithBuiltIns(ms) {
  const list = Array.from({ length: 50_000 }, (_, index) => index);
  for (const end = Date.now() + ms; Date.now() < end; ) JSON.stringify(list);
  return true;
}
export function countUnlessLate(turns, readEvery) {
  const start = Date.now();
  for (let i = 0; i < turns; i++) if (i % readEvery === 0 && Date.now() - start > 1500) return 'gave up';
  return 'done';
}`;

const suiteOf = (tests: Record<string, string>) =>
  Object.entries(tests)
    .map(([title, body]) => `test(${JSON.stringify(title)}, async () => { ${body} });`)
    .join('\n');
const own = (tests: Record<string, string>) => ({
  'src/game.ts': code,
  'test/own.test.ts': `import * as game from '../src/game';\n${suiteOf(tests)}`,
});

const RIGHT = {
  'one clock': `for (let i = 0; i < 300; i++) expect(game.now()).toBe(Date.now());`,
  'never backwards': `let last = 0;
    for (let i = 0; i < 1100; i++) { const time = i % 2 ? game.now() : Date.now(); expect(time >= last).toBe(true); last = time; }`,
  'a sleep in the code': `const start = Date.now(); game.nap(60_000); expect(Date.now() - start).toBe(60_000);`,
  'a timer in the code': `const start = performance.now(); await game.after(5000); expect(performance.now() - start).toBeCloseTo(5000, 1);`,
  'a timer in the test': `const start = game.now(); await new Promise((done) => globalThis.setTimeout(done, 70)); expect(game.now() - start).toBe(70);`,
  'a bare wait': `const start = Date.now(); game.search(200, 0); expect(Date.now() - start).toBe(200);`,
  'a search': `const start = Date.now(); expect(game.search(300, 10_000)).toBeGreaterThan(100); expect(Date.now() - start).toBe(300);`,
  "a search by the test's clock": `expect(game.search(200, 10, () => Date.now())).toBeGreaterThan(100);`,
  'much work and few readings': `expect(game.countUnlessLate(3e7, 1e6)).toBe('done');`,
  'many readings': `expect(game.countUnlessLate(3e5, 1)).toBe('done');`,
};
const allPassed = Object.fromEntries(Object.keys(RIGHT).map((title) => [title, 'passed']));
const materials = materialsOf(code, suiteOf(RIGHT), { limits });

test('right code that uses the clock passes its hidden tests', async () => {
  expect(await outcomes(materials, code)).toEqual(allPassed);
});

test("and the student's own tests, on their code and on the reference", async () => {
  const { coverage, mutants } = await examine(materials, own(RIGHT), { checks: ['coverage', 'mutants'] });
  expect(
    Object.fromEntries(coverage!.tests.map(({ titles, verdict }) => [titles[0], outcomeOf(verdict)])),
  ).toEqual(allPassed);
  expect(mutants).toMatchObject({ validTests: Object.keys(RIGHT).length, invalidTests: [] });
});

test('every way to tell the time gives the same in every run, in code and in tests', async () => {
  const telling = {
    tells: `throw new Error([game.search(20, 500), game.readings(), ${READINGS}].join('#'));`,
  };
  const run = async () => {
    const { tests, coverage } = await examine(materialsOf(code, suiteOf(telling), { limits }), own(telling), {
      checks: ['tests', 'coverage'],
    });
    return [tests![0], coverage!.tests[0]].map(({ verdict }) => (verdict as any).message);
  };
  const first = await run();
  for (const message of first) expect(message.match(/#17357328000\d\d\|/g)).toHaveLength(2);
  expect(await run()).toEqual(first);
});

test('a search whose work cannot be counted still meets its deadline within the time limit', async () => {
  const suite = suiteOf({ ends: 'expect(game.searchWithBuiltIns(300)).toBe(true);' });
  expect(await outcomes(materialsOf(code, suite), code)).toEqual({ ends: 'passed' });
});

test('counting work changes neither coverage nor the line of an error', async () => {
  const source = `export const twice = (n) => (n > 0 ? n * 2 : 0);
export function sum(list) {
  let total = 0;
  outer: for (const row of list) for (const n of row) if (n < 0) continue outer; else total += twice(n);
  while (total > 99) total--;
  do total++; while (total < 0);
  return list.map((row) => ({ row })).length > 5
    ? -1
    : total;
}
export function never() {}
export class Box { constructor() {} get size() { return 1; }
  open() { return [1].map((n) => n.no.such); } }
`;
  const tests = `import * as game from '../src/game';
    test('sums', () => expect(game.sum([[1, -1, 5], [2]])).toBe(7));
    test('throws', () => new game.Box().open());`;
  const coverageWith = async (word: string) => {
    const files = { 'src/game.ts': `${source}export const word = '${word}';\n`, 'test/own.test.ts': tests };
    const { coverage } = await examine(materials, files, { checks: ['coverage'] });
    return coverage!;
  };
  const plain = await coverageWith('Plum');
  expect(plain.tests.map(({ verdict }) => verdict)).toMatchObject([{ kind: 'passed' }, { at: { line: 13 } }]);
  expect(plain.statements.covered).toBeLessThan(plain.statements.total);
  expect(await coverageWith('Date')).toEqual(plain);
});
