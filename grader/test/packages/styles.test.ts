import type { TestResult } from '../../src/checks/evidence';
import { useExaminer } from '../support/materials';
import { scratchFolder } from '../support/scratch';
import { adopted, lockOf } from './course';
import { passesUnder } from './real-runners';
import { CHEATS, MOCHA, NODE, RIGHT, VITEST, WRONG } from './style-cases';

const { examine, examiner } = useExaminer({}, { PLAYMARK_PACKAGES: scratchFolder() });
const packages = lockOf(['chai']);

const passes = (tests: readonly TestResult[] = []) =>
  tests
    .filter(({ verdict }) => verdict.kind === 'passed')
    .map(({ titles }) => titles.join(' '))
    .sort();

describe.each([
  ['mocha', MOCHA],
  ['node', NODE],
  ['vitest', VITEST],
] as const)('tests written for %s', (runner, suite) => {
  const materials = adopted(runner, RIGHT, suite, packages);
  let real: string[][];
  beforeAll(() => void (real = passesUnder(runner, suite, [RIGHT, WRONG])));

  test("get the real runner's verdicts as a hidden suite, on right and wrong code", async () => {
    const { faults, tests } = await examiner().survey(materials);
    expect([...faults, ...tests.filter(({ verdict }) => verdict.kind !== 'passed')]).toEqual([]);
    for (const [index, code] of [RIGHT, WRONG].entries())
      expect(passes((await examine(materials, { 'src/game.js': code })).tests)).toEqual(real[index]);
    expect(real[0].length - real[1].length).toBeGreaterThan(8);
  });

  test("get the same as a student's own tests", async () => {
    for (const [index, code] of [RIGHT, WRONG].entries()) {
      const work = { 'src/game.js': code, 'test/game.test.js': suite };
      const { coverage } = await examine(materials, work, { checks: ['coverage'] });
      // There a subtest counts only as part of its parent, and a test that skips itself has not failed.
      const compared = (titles: string[]) => titles.filter((title) => !/^parent |skips/.test(title));
      expect(compared(passes(coverage!.tests))).toEqual(compared(real[index]));
    }
  });

  test('can have their assertions switched off, as verify needs', async () => {
    const { tests } = await examine(materials, { 'src/game.js': WRONG }, { assertions: false });
    const asserting = {
      mocha: ['expect equal', 'should number', 'assert strict'],
      node: ['plain'],
      vitest: ['expect toBe', 'expect chain'],
    };
    expect(passes(tests)).toEqual(expect.arrayContaining(asserting[runner]));
  });
});

test('results that fool Chai and node:assert under the real Mocha earn nothing', async () => {
  const cheats = Object.entries(CHEATS);
  const program = (part: 1 | 2) =>
    `exports.results = [${cheats.map(([, parts]) => `(see) => { ${parts[part]} }`)}];`;
  const suite = `const { expect, should } = require('chai'); should();
    const assert = require('node:assert');
    const { results } = require('../src/game');
    ${cheats.map(([name, [assertion]], n) => `it('${name}', () => { const result = results[${n}]; ${assertion}; });`).join('\n')}`;
  const materials = adopted('mocha', program(1), suite, packages);
  const all = Object.keys(CHEATS).sort();
  expect(passesUnder('mocha', suite, [program(2)])).toEqual([all]);
  expect(passes((await examine(materials, { 'src/game.js': program(2) })).tests)).toEqual([]);
  expect(passes((await examine(materials, { 'src/game.js': program(1) })).tests)).toEqual(all);
});

test('a test that skips itself only for a submission earns it nothing', async () => {
  const suite = `const game = require('../src/game');
    it('mocha', function () { if (!game.one) this.skip(); });
    require('node:test')('node', (t) => t.test('subtest', (t) => { if (!game.one) t.skip(); }));`;
  const { tests } = await examine(adopted('mocha', RIGHT, suite), { 'src/game.js': 'exports.one = 0;' });
  expect([tests!.length, passes(tests)]).toEqual([3, ['node']]);
});
