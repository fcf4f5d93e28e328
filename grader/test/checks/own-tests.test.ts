import type { Materials } from '../../src/course/assignment';
import { materialsOf, outcomeOf, useExaminer } from '../support/materials';

const { examine } = useExaminer();
const IMPORT = `import * as game from '../src/game';\n`;

const source = `export function sign(n: number): number {
  if (n < 0) {
    return -1;
  }
  return n === 0 ? 0 : 1;
}
export function pick(list: number[]): number {
  return list[0];
}
`;
const publicTest = `${IMPORT}test('given', () => expect(game.sign(-5)).toBe(-1));\n`;
const changed = (find: string, replace: string) => ({ 'src/game.ts': source.replace(find, replace) });
const materials: Materials = materialsOf(source, '', {
  starter: { 'src/game.ts': 'export {};', 'test/public.test.ts': publicTest },
  mutants: [
    { name: 'zero', files: changed('? 0 : 1', '? 1 : 1') },
    { name: 'negative', files: changed('-1', '-2') },
  ],
  alternatives: [{ name: 'last', files: changed('list[0]', 'list[list.length - 1]') }],
  limits: { cpuSeconds: 0.3, memoryMb: 128 },
});

const work = (tests: string, more = {}) => ({
  'src/game.ts': source,
  'test/own.test.ts': IMPORT + tests,
  ...more,
});

describe('coverage', () => {
  const coverage = async (tests: string, more = {}) =>
    (await examine(materials, work(tests, more), { checks: ['coverage'] })).coverage!;
  const positive = `test('positive', () => expect(game.sign(1)).toBe(1));`;
  const half = { statements: { covered: 2, total: 4 }, branches: { covered: 1, total: 3 } };

  test('counts statements and branches, and gives the lines that never ran', async () => {
    expect(await coverage(positive)).toMatchObject({ ...half, uncovered: { 'src/game.ts': [2, 3, 5, 8] } });
  });

  test.each([
    ['comments', `${'// padding\n'.repeat(200)}${source}`],
    ['an ignore comment', `/* c8 ignore start */\n${source}`],
    ['being joined onto one line', source.replaceAll('\n', ' ')],
  ])('is not changed by %s', async (_name, text) => {
    expect(await coverage(positive, { 'src/game.ts': text })).toMatchObject(half);
  });

  test('comes only from passing tests that the student wrote', async () => {
    const found = await coverage(
      `${positive} test('fails', () => expect(game.sign(0)).toBe(9)); test('loops', () => { game.pick([]); for (;;); });
       test('given', () => expect(game.sign(-5)).toBe(-1));`,
    );
    expect(found).toMatchObject(half);
    expect(found.tests.map(({ verdict, given }) => [outcomeOf(verdict), given])).toEqual([
      ...[
        ['passed', false],
        ['wrong-result', false],
        ['time', false],
      ],
      ...[
        ['passed', true],
        ['passed', true],
      ],
    ]);
    expect(found.tests[1].verdict).toMatchObject({
      at: { file: 'test/own.test.ts', line: 2 },
      actual: { text: '0' },
    });
  });

  test('includes a file that no test loads', async () => {
    const found = await coverage(positive, { 'src/extra.ts': 'export const one = 1;' });
    expect(found).toMatchObject({ statements: { covered: 2, total: 5 }, uncovered: { 'src/extra.ts': [1] } });
  });

  test.each([
    ['does not parse', 'export const one = (;'],
    ['is nested too deeply to read', `export const one = ${'['.repeat(5000)}${']'.repeat(5000)};`],
  ])('includes a file that %s', async (_name, text) => {
    expect((await coverage(positive, { 'src/extra.ts': text })).statements).toEqual({ covered: 2, total: 5 });
  });

  test('cannot be claimed by tampering with the runner', async () => {
    const lie = `test('lie', () => { Object.prototype.toJSON = () => [['src/game.ts', [[0, 9999, 1]]]]; });`;
    expect((await coverage(lie)).statements.covered).toBe(0);
  });

  test("runs the part of Jest's API that the docs list", async () => {
    const { tests } = await coverage(`import { describe, it, jest } from '@jest/globals';
      const log = [];
      describe.each([['a']])('block %s', () => {
        beforeAll(() => log.push('all')); beforeEach(() => log.push('each')); afterEach(() => log.push('done')); afterAll(() => log.push('end'));
        it.each([{ n: 1 }])('row $n', ({ n }) => expect(n).toBe(1));
      });
      test('order', () => expect(log).toEqual(['all', 'each', 'done', 'end']));
      test.each\`\nn | sign\n\${-3} | \${-1}\`('template $n', ({ n, sign }) => expect(game.sign(n)).toBe(sign));
      test.skip('skipped', () => { throw 1; }); test.todo('later');
      test.failing('failing', () => expect(1).toBe(2));
      test('waits', (done) => { setTimeout(done, 60000); });
      test('rejects', () => expect(Promise.reject(new RangeError('x'))).rejects.toThrow(RangeError));
      test('spies', () => { const spy = jest.spyOn(game, 'sign').mockReturnValue(7); jest.spyOn(console, 'log'); expect(game.sign(1)).toBe(7); expect(spy).toHaveBeenCalledWith(1); jest.restoreAllMocks(); });
      test('no clock', () => expect([new Event('e').timeStamp, require('util').inspect(new Event('e'), { showHidden: true })]).toEqual([0, expect.not.stringMatching(/\\d\\.\\d/)]));
      test('no gc', () => expect(globalThis.gc).toBeUndefined());
      test('asserts', () => require('node:assert/strict').rejects(async () => game.pick(null), TypeError));
      test('this', function () { this.name = expect.getState().currentTestName; expect(this.name).toBe('this'); });
      test('after done', (done) => { done(); expect(1).toBe(2); });
      test('nests', () => { test('inner', () => undefined); });
      test('counts', () => { expect.assertions(2); expect(1).toBe(1); });
      test('mocks', () => { jest.enableAutomock(); });`);
    expect(
      Object.fromEntries(tests.map(({ titles, verdict }) => [titles.join(' '), outcomeOf(verdict)])),
    ).toEqual({
      ...Object.fromEntries(
        [
          'block a row 1',
          'order',
          'template -3',
          'failing',
          'waits',
          'rejects',
          'spies',
          'no gc',
          'no clock',
          'given',
        ].map((t) => [t, 'passed']),
      ),
      ...{ asserts: 'passed', this: 'passed', 'after done': 'wrong-result', nests: 'threw' },
      ...{ counts: 'wrong-result', mocks: 'refused-import' },
    });
  });
});

describe('mutants', () => {
  const hunt = async (tests: string, more = {}) =>
    (await examine(materials, work(tests, more), { checks: ['mutants'] })).mutants!;
  const caught = async (tests: string) =>
    (await hunt(tests)).mutants.filter(({ caughtBy }) => caughtBy).map(({ name }) => name);
  const zero = `test('zero', () => expect(game.sign(0)).toBe(0));`;
  const callAll = '[-1, 0, 1].forEach((n) => game.sign(n));';
  const many = (body: string) =>
    Array.from({ length: 20 }, (_, n) => `test('${n}', () => { ${callAll} ${body} });`).join('\n');

  test('are caught by tests that check the right answer', async () => {
    expect(await caught(zero)).toEqual(['zero']);
    expect(await caught(`${zero} test('minus', async () => expect(await game.sign(-2)).toBe(-1));`)).toEqual([
      'zero',
      'negative',
    ]);
  });

  test.each([
    ['assert nothing', many('')],
    ['always fail', many('expect(1).toBe(2);')],
    ['fail by chance', many('expect(Math.random()).toBeLessThan(0.5);')],
    [
      'fail by the clock',
      many('expect((Date.now() + performance.now() + process.hrtime()[1] + +new Date()) % 2).toBe(0);'),
    ],
    ['fail by crypto', many(`expect(require('crypto').randomInt(2)).toBe(0);`)],
    [
      'inspect source text',
      many(`expect(String(game.sign) + game.pick([game.sign].map(String))).not.toMatch(/-2|1 : 1/);`),
    ],
    [
      'read a stack',
      many(`try { game.pick(null); } catch (e) { expect(e.stack).not.toMatch(/game\\.ts/); }`),
    ],
    [
      'count their runs in a global',
      `test('t', () => { ${callAll} expect((globalThis.runs = (globalThis.runs ?? 0) + 1)).toBeLessThan(3); });`,
    ],
    [
      "count their runs in Node's modules",
      `test('t', () => { ${callAll} const u = require('util'); expect((u.runs = (u.runs ?? 0) + 1)).toBeLessThan(3); });`,
    ],
    [
      'count their runs in the implementation',
      `test('t', () => { ${callAll} expect((game.sign.runs = (game.sign.runs ?? 0) + 1)).toBeLessThan(3); });`,
    ],
    ['came with the starter', `test('given', () => expect(game.sign(-5)).toBe(-1));`],
  ])('are not caught by tests that %s', async (_name, tests) => {
    expect(await caught(tests)).toEqual([]);
  });

  test('leave out each invalid test by itself, and say why', async () => {
    const found = await hunt(
      `import { helper } from '../src/mine';
       test('wrong', () => expect(game.sign(-1)).toBe(5));
       test('too strict', () => expect(game.pick([1, 2])).toBe(1));
       test('loops', () => { while (game.sign(1) === 1) for (let i = 0; i < 1e7; i++); });
       test('extra export', () => expect(game.extra()).toBe(1));
       test('extra file', () => expect(helper()).toBe(1));
       ${zero}`,
      { 'src/mine.ts': 'export const helper = () => 1;' },
    );
    expect(found.invalidTests.map(({ titles, reason }) => [titles[0], reason])).toEqual([
      ['wrong', 'fails-on-reference'],
      ['too strict', 'fails-on-alternative'],
      ['loops', 'stopped'],
      ['extra export', 'own-export'],
      ['extra file', 'own-export'],
    ]);
    expect(found).toMatchObject({
      validTests: 1,
      mutants: [{ caughtBy: { titles: ['zero'] } }, { name: 'negative' }],
    });
  });
});
