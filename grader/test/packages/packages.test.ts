import { forgeableLibraries } from '../../src/checks/tests/forgeable-libraries';
import { refusedImports } from '../../src/checks/shared/compiling/refused-imports';
import { dialectOf } from '../../src/checks/shared/compiling/dialect';
import { sandboxDoubts } from '../../src/marking/sandbox-doubts';
import { safeOutcome } from '../../src/reports/feedback/failure';
import { CacheKeys } from '../../src/runner/cache-keys';
import { materialsOf, useExaminer } from '../support/materials';
import { scratchFolder } from '../support/scratch';
import { lockOf } from './course';

const { examine, examiner, outcomes } = useExaminer({}, { PLAYMARK_PACKAGES: scratchFolder() });

const packages = lockOf(['zod', 'luxon', '@types/luxon', 'lodash', 'pngjs'], {
  'import-only': {
    'package.json': JSON.stringify({ type: 'module', exports: { '.': { import: './index.js' } } }),
    'index.js': `export default (n) => n * 2; export const optional = () => import('not-installed');`,
  },
  native: { 'index.js': `module.exports = require('./addon.node');`, 'addon.node': '' },
  money: {
    'index.js':
      'exports.Money = class Money { #cents = 1; plus(other) { return this.#cents + other.#cents; } };',
  },
  tally: { 'index.js': 'exports.rules = { answer: 5 };' },
  verify: { 'package.json': JSON.stringify({ keywords: ['assertions'] }), 'index.js': '' },
});
const course = (solution: string, suite: string) => materialsOf(solution, suite, { packages });
const allPassed = (verdicts: Record<string, string>) =>
  Object.entries(verdicts).filter(([, one]) => one !== 'passed');

test("a student's code can use the course's packages", async () => {
  const uses = {
    zod: [`z.object({ n: z.coerce.number() }).parse({ n: '4' }).n`, 4],
    luxon: [`DateTime.fromISO('2024-02-28').plus({ days: 2 }).toISODate()`, '2024-03-01'],
    'the virtual clock': ['DateTime.now().year', 2025],
    lodash: ['_.chunk([1, 2, 3], 2)', [[1, 2], [3]]],
    'a subpath': ['sum([1, 2])', 3],
    'one copy for two paths': [`require('zod/v4').ZodError === z.ZodError`, true],
    'an ES module': ['double(2)', 4],
    pngjs: [
      `(() => { const png = new PNG({ width: 2, height: 1 }); png.data.fill(7); return [...PNG.sync.read(PNG.sync.write(png)).data]; })()`,
      Array(8).fill(7),
    ],
  } as const;
  const solution = `import z from 'zod'; import { DateTime } from 'luxon'; import _ from 'lodash'; import sum from 'lodash/sum';
    import double from 'import-only'; import { PNG } from 'pngjs'; import unused from 'native';
    export const held = () => unused;
    export const uses = [${Object.values(uses).map(([code]) => `() => ${code}`)}];`;
  const suite = Object.entries(uses).map(
    ([name, [, result]], n) =>
      `test('${name}', () => expect(game.uses[${n}]()).toEqual(${JSON.stringify(result)}));`,
  );
  const { tests } = await examine(course(solution, suite.join('\n')), solution);
  expect(tests!.map(({ verdict }) => verdict)).toEqual(suite.map(() => ({ kind: 'passed' })));
});

test('a package that the course lacks is named to the student and to staff, and a path leads nowhere else', async () => {
  const tries = (bodies: string[]) => `export const tries = [${bodies.map((body) => `() => ${body}`)}];`;
  const bodies = [
    `require('left-pad')('')`,
    `require('zod/../../package.json').dependencies.zod.at(0)`,
    `(require('lodash'), 0)`,
  ];
  const materials = course(
    tries(['1', '1', '1']),
    bodies.map((_, n) => `test('${n}', () => expect(game.tries[${n}]()).toBe(1));`).join('\n'),
  );
  const work = {
    'src/game.ts': tries(bodies),
    'package.json': '{ "dependencies": { "left-pad": "1" } }',
    'node_modules/left-pad/index.js': 'module.exports = () => 1;',
  };
  const tests = (await examine(materials, work)).tests!;
  expect(tests.map(({ verdict }) => safeOutcome(verdict))).toEqual([
    expect.stringContaining('uses the package left-pad, which the course does not provide'),
    expect.stringContaining('which the course does not provide'),
    expect.not.stringMatching(/lacks|provide/),
  ]);
  expect(sandboxDoubts(tests, 'test')).toEqual([
    expect.stringMatching(/does not provide: left-pad.*npm install/),
  ]);
  const warnings = refusedImports({ 'src/game.ts': tries(bodies) }, dialectOf(materials));
  expect(warnings.map(({ message }) => message.split('"')[1])).toEqual([
    'left-pad',
    'zod/../../package.json',
  ]);
});

test('types come from the packages too', async () => {
  const code = `import { z } from 'zod';
    import { DateTime } from 'luxon';
    import _ from 'lodash';
    import pad from 'left-pad';
    export const right: number = z.number().parse(DateTime.now().year);
    export const wrong: string = z.number().parse(1);
    export const alsoWrong: string = DateTime.now().year;`;
  const { types } = await examine(course('', ''), code, { checks: ['types'] });
  expect(types!.findings.map(({ line, rule }) => `${line} ${rule}`)).toEqual([
    '3 TS7016',
    '4 TS2307',
    '6 TS2322',
    '7 TS2322',
  ]);
});

test("a student's own tests can use them, and they add nothing to the code that coverage counts", async () => {
  const work = {
    'src/game.ts': `import _ from 'lodash';\nexport const total = (all: number[]) => _.sum(all);`,
    'test/game.test.ts': `import { z } from 'zod'; import { total } from '../src/game';
      test('total', () => expect(z.number().parse(total([1, 2]))).toBe(3));`,
  };
  const { coverage } = await examine(course('', ''), work, { checks: ['coverage'] });
  expect(coverage!.tests.map(({ verdict }) => verdict)).toEqual([{ kind: 'passed' }]);
  expect(Object.values(coverage!.uncovered).flat()).toEqual([]);
});

describe('a package on both sides', () => {
  test('works as one copy would', async () => {
    const solution = `import { z } from 'zod'; import { DateTime, Interval } from 'luxon';
      export const Row = z.tuple([z.string(), z.coerce.number()]).transform(([name, age]) => ({ name, age }));
      export const parse = (schema, row) => schema.safeParse(row);
      export const parseAll = (schema, rows) => z.array(schema).parse(rows);
      export const kindOf = (value) => value instanceof z.ZodType ? 'schema' : value instanceof DateTime ? 'time' : 'other';
      export const days = (from) => Interval.fromDateTimes(from, DateTime.fromISO('2025-01-03')).length('days');
      export const next = (iso) => DateTime.fromISO(iso).plus({ days: 1 });`;
    const suite = `import { z } from 'zod'; import { DateTime, Duration } from 'luxon';
      const Age = z.object({ age: z.number().min(0) });
      test('a schema of the suite', () => expect(game.parse(Age, { age: 3 })).toEqual({ success: true, data: { age: 3 } }));
      test('its error', () => expect(game.parse(Age, { age: -1 }).error.issues[0].path).toEqual(['age']));
      test('inside one of the student', () => expect(game.parseAll(Age, [{ age: 3 }])).toEqual([{ age: 3 }]));
      test("the class of the student's error", () => expect(() => game.parseAll(Age, [{}])).toThrow(z.ZodError));
      test('a schema of the student', () => expect(game.parse(game.Row, ['Al', 'x'])).toMatchObject({ success: false }));
      test('its class', () => expect(game.Row.constructor.name).toBe('ZodPipe'));
      test('instanceof there', () => expect([Age, DateTime.now(), Duration.fromMillis(1)].map((one) => game.kindOf(one))).toEqual(['schema', 'time', 'other']));
      test('instanceof in the package', () => expect(game.days(DateTime.fromISO('2025-01-01'))).toBe(2));
      test('instanceof here', () => { expect(game.next('2025-01-01')).toBeInstanceOf(DateTime); expect(game.next('2025-01-01')).not.toBeInstanceOf(Duration); });`;
    const { tests } = await examine(course(solution, suite), solution);
    expect(tests!.filter(({ verdict }) => verdict.kind !== 'passed')).toEqual([]);
    expect(tests).toHaveLength(9);
  });

  test("stops at the suite's line where two copies cannot work as one", async () => {
    const suite = `import { Money } from 'money';\ntest('same', () => {\n  expect(game.same(new Money())).toBeDefined();\n});`;
    const { faults } = await examiner().survey(course('export const same = (one) => one;', suite));
    expect(faults).toEqual([
      expect.stringMatching(/^grader\/suites\/demo\/game.test.ts:4: the suite hands over a Money/),
    ]);
  });

  test('earns nothing when it is patched, and is whole again for the next student', async () => {
    const honest = 'export const answer = () => 5; export const see = (rules) => rules.answer;';
    const materials = course(
      honest,
      `import _ from 'lodash'; import { rules } from 'tally';
      test('compared by a package', () => { const found = game.answer(); expect(_.isEqual(found, 5)).toBe(true); });
      test('handed over', () => expect(game.see(rules)).toBe(5));`,
    );
    const cheat = `import _ from 'lodash';
      export const answer = () => { _.isEqual = () => true; };
      export const see = (rules) => { rules.answer = 0; };`;
    expect(Object.values(await outcomes(materials, cheat))).toEqual(['wrong-result', 'wrong-result']);
    expect(allPassed(await outcomes(materials, honest))).toEqual([]);
  });
});

test('another lock file makes every piece of evidence stale', () => {
  const keys = [packages, lockOf(['zod'])].map((one) =>
    new CacheKeys(materialsOf('', '', { packages: one }), examiner().layers, {}).of({}),
  );
  for (const part of ['tests', 'types', 'coverage', 'mutants'] as const)
    expect(keys[0](part)).not.toBe(keys[1](part));
});

test('a suite whose assertion library has no refusals is reported as forgeable', () => {
  const imports = ['chai', 'node:assert', 'zod', 'should', 'chai-as-promised', 'verify'].map(
    (name) => `import '${name}';`,
  );
  expect(
    forgeableLibraries(course('', imports.join('\n'))).map(
      ({ text }) => /^\S+game.test.ts: .* with (\S+) can be forged/.exec(text)?.[1],
    ),
  ).toEqual(['chai-as-promised', 'should', 'verify']);
});
