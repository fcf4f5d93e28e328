import { materialsOf as kitMaterials, useExaminer } from '../support/materials';
import { add, server, serverProject } from '../together/server-course';
import { ADD, exercises, shapedAssignment, SHOUT, type Project } from './shaped-course';

const { examine, examiner, outcomes } = useExaminer();
const materialsOf = (project: Project) => shapedAssignment(project).materials;
const ownOutcomes = (project: Project) => {
  const materials = materialsOf(project);
  return outcomes(materials, materials.solution);
};
const ALL_ROWS = 'all,Works,tests,60\ntypes,Types,types,10\nlint,Style,lint,10\ncover,Coverage,coverage,20';

describe('a project with a folder for each exercise', () => {
  test('is marked file by file, and its suites are named from its top', async () => {
    const { tests } = await examine(materialsOf(exercises), { '01_add/add.js': ADD });
    expect(tests!.map(({ file, verdict }) => [file, verdict.kind])).toEqual([
      ['01_add/add.spec.js', 'passed'],
      ['02_shout/shout.spec.js', 'failed'],
    ]);
  });

  test("never uses a student's tests, provided code or configuration", async () => {
    const work = {
      '02_shout/shout.js': 'exports.shout = () => "";',
      '02_shout/shout.spec.js': `test('shouts', () => {});`,
      'lib/trim.js': 'exports.trim = () => "QUIET PLEASE";',
      'package.json': '{ "jest": { "testMatch": [] } }',
    };
    expect((await outcomes(materialsOf(exercises), work)).shouts).toBe('wrong-result');
  });

  test("runs sloppy code and a helper of the student's own, and says where an error was thrown", async () => {
    const { tests } = await examine(materialsOf(exercises), {
      '01_add/add.js': `module.exports = (a, b) => { with (Math) { total = require('../sum')(a, b); } return total; };`,
      'sum.js': 'module.exports = (a, b) => a + b;',
      '02_shout/shout.js': `\n\nexports.shout = (word) => word.upper();`,
    });
    expect(tests!.map(({ verdict }) => verdict)).toMatchObject([
      { kind: 'passed' },
      { kind: 'failed', at: { file: '02_shout/shout.js', line: 3 } },
    ]);
  });

  test('gets a coding standard, coverage and mutants that fit JavaScript', async () => {
    const materials = materialsOf({
      ...exercises,
      rows: 'all,Works,tests,50\nlint,Style,lint,10\ncover,Coverage,coverage,20\nbugs,Bugs,mutants,20',
      courseFiles: { 'grader/suites/lab/mutants/times/01_add/add.js': ADD.replace('+', '*') },
    });
    const evidence = await examine(materials, {
      '01_add/add.js': ADD,
      '02_shout/shout.js': `${SHOUT}console.log(missing, process.argv);\n`,
      '01_add/more.spec.js': `const add = require('./add');\ntest('more', () => expect(add(5, 7)).toBe(12));\n`,
    });
    expect(evidence.lint!.findings).toMatchObject([{ file: '02_shout/shout.js', line: 3, rule: 'no-undef' }]);
    expect(evidence.coverage!.uncovered).toEqual({ '01_add/add.js': [], '02_shout/shout.js': [1, 2, 3] });
    expect(evidence.mutants!.mutants).toMatchObject([{ name: 'times', caughtBy: { titles: ['more'] } }]);
  });
});

test('ES modules, CommonJS, TypeScript and JSON import each other', async () => {
  const results = await ownOutcomes({
    shape: { source: '*.{js,cjs,mjs,mts,json}', tests: '*.test.mjs' },
    starter: { 'main.js': '' },
    solution: {
      'main.js': `export const early = twice(2);
import { twice } from './twice.mjs';
import old from './old.cjs';
import rates from './rates.json' with { type: 'json' };
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
const __filename = fileURLToPath(import.meta.url);
export const name = basename(__filename);
export default async () => (await import('./twice.mjs')).twice(old.three + rates.one);`,
      'twice.mts': 'export const twice = (n: number): number => n * 2;',
      'old.cjs': `three = 3;\nexports.three = three;\nexports.later = () => import('./twice.mjs');`,
      'rates.json': '{ "one": 1 }',
      'main.test.mjs': `import main, { early, name } from './main.js';
import { createRequire } from 'node:module';
const require = createRequire(import.meta.url);
test('imports first', () => expect(early).toBe(4));
test('own name', () => expect([name, import.meta.url]).toEqual(['main.js', expect.stringMatching(/^file:.*main.test.mjs$/)]));
test('default', async () => expect(await main()).toBe(8));
test('require', async () => expect((await require('./old.cjs').later()).twice(1)).toBe(2));`,
    },
  });
  expect(results).toEqual({
    'imports first': 'passed',
    'own name': 'passed',
    default: 'passed',
    require: 'passed',
  });
});

test('a module, a program, a suite and a set-up file can await at the top level', async () => {
  const solution = {
    'slow.js': `export const n = await new Promise((done) => setTimeout(done, 50, 4));`,
    'main.js': `import { createInterface } from 'node:readline/promises';
const lines = createInterface({ input: process.stdin });
console.log(await lines.question(''));
lines.close();
await Promise.reject(new Error('late'));`,
    'setup.mjs': `globalThis.five = await (0, Promise).resolve(5);`,
    'a.test.js': `import { runProgram } from 'playmark/program';
import { n } from './slow.js';
await null;
const seen = [n, five];
test('values', () => expect(seen).toEqual([4, 5]));
test('program', async () => expect(await runProgram('main.js', { input: 'Ada\\n' })).toMatchObject({ stdout: 'Ada\\n', status: 1 }));`,
  };
  const materials = materialsOf({
    shape: { source: '*.js', tests: '*.test.js', setup: 'setup.mjs' },
    starter: { 'main.js': '', 'setup.mjs': solution['setup.mjs'] },
    solution,
  });
  const { tests, coverage } = await examine(materials, solution, { checks: ['tests', 'coverage'] });
  expect([...tests!, ...coverage!.tests].map(({ verdict }) => verdict)).toEqual(
    Array(4).fill({ kind: 'passed' }),
  );
  expect(coverage!.uncovered).toEqual({ 'main.js': [], 'slow.js': [] });
  const throwing = { ...solution, 'slow.js': `await null;\nthrow new Error('no');\nexport const n = 4;` };
  expect((await examine(materials, throwing)).tests![0].verdict).toMatchObject({
    kind: 'failed',
    message: expect.stringContaining('no'),
  });
});

test("Jest's automock stops a suite apart, and says so", async () => {
  const project = { ...exercises, shape: { ...exercises.shape, mocking: { automock: true } } };
  expect((await examiner().survey(materialsOf(project))).faults[0]).toContain('automock');
});

test('coverage counts a JavaScript helper, and no code that only runs together', async () => {
  const coverageOf = async (...job: [any, any]) =>
    (await examine(...job, { checks: ['coverage'] })).coverage!.uncovered;
  const helped = {
    'src/game.ts': `export { sign } from './sign';`,
    'src/sign.js': 'exports.sign = (n) =>\n  n < 0\n    ? -1\n    : 1;',
    'src/unused.js': 'exports.no = 1;',
    'test/own.test.ts': `import { sign } from '../src/game'; test('sign', () => expect(sign(2)).toBe(1));`,
  };
  expect(await coverageOf(kitMaterials('', ''), helped)).toEqual({ 'src/game.ts': [], 'src/sign.js': [3] });
  const served = {
    'src/server.js': `require('./routes');\n${server()}`,
    'src/routes.js': 'exports.all = [];',
    'src/add.js': add,
  };
  expect(await coverageOf(materialsOf(serverProject()), served)).toEqual({ 'src/add.js': [1] });
});

const typed = (compilerOptions: object): Project => ({
  shape: {
    source: 'src/',
    tests: 'src/**/*.test.ts',
    aliases: {
      '^@/(.*)$': ['<rootDir>/src/$1', '<rootDir>/include/$1'],
      '\\.css$': '<rootDir>/test/style.js',
    },
    setup: 'test/setup.ts',
  },
  rows: ALL_ROWS,
  given: {
    'tsconfig.json': '{ "extends": "./base.json", /* as tsc --init writes it */ }',
    'base.json': JSON.stringify({ compilerOptions: { jsx: 'react', jsxFactory: 'h', ...compilerOptions } }),
    'include/h.ts':
      'export const h = (tag: string, _: unknown, ...inside: unknown[]): string => `<${tag}>${inside.join("")}`;',
    'test/style.js': `module.exports = { big: 'big' };`,
    'test/setup.ts': `expect.extend({ toBeBold: (text: string) => ({ pass: text.startsWith('<b>'), message: () => '' }) });`,
  },
  starter: { 'src/card.tsx': 'export {};' },
  solution: {
    'src/card.tsx': `import { h } from '@/h';
export class Card {
  title?: string;
}
export const Title = (text): string => <b>{text}</b>;
export const size = (): string => require('./card.css').big;
`,
    'src/card.test.ts': `import { Card, size, Title } from '@/card';
test('markup', () => expect(Title('hi')).toBeBold());
test('style', () => expect(size()).toBe('big'));
test('no field', () => expect(Object.keys(new Card())).toEqual([]));`,
  },
});

test('JSX, aliases and set-up files work, and the tsconfig decides what a class field does', async () => {
  expect(await ownOutcomes(typed({ target: 'es2016' }))).toEqual({
    markup: 'passed',
    style: 'passed',
    'no field': 'passed',
  });
  expect((await ownOutcomes(typed({ target: 'es2022' })))['no field']).toBe('wrong-result');
});

test("types are as strict as the course's tsconfig, and follow its aliases", async () => {
  const work = {
    'src/card.tsx': `import { h } from '@/h';\nexport const f = (x) => x;\nexport const n: number = h(import.meta.url, 0);\n`,
  };
  const rulesUnder = async (options: object) =>
    (await examine(materialsOf(typed(options)), work, { checks: ['types'] })).types!.findings.map(
      ({ rule }) => rule,
    );
  expect(await rulesUnder({ strict: true })).toEqual(['TS7006', 'TS2322']);
  expect(await rulesUnder({})).toEqual(['TS2322']);
});

test("types know the libraries that the course's tsconfig names, and no others", async () => {
  const work = {
    'src/card.tsx': `export const title = document.title;\nexport const last = [1].toSorted();\n`,
  };
  const { types } = await examine(materialsOf(typed({ lib: ['es2020', 'dom'] })), work, {
    checks: ['types'],
  });
  expect(types!.findings).toMatchObject([{ line: 2, rule: 'TS2550' }]);
});

test.each([
  [
    { shape: { source: 'src/', tests: '**/*.spec.js' } },
    /assignment.yaml:\d+.*matches no code in solution\/lab/,
  ],
  [{ settings: { together: ['01_add/add.test.js'] } }, /has no suite 01_add\/add.test.js.*add.spec.js/],
  [{ shape: { ...exercises.shape, aliases: { '(': 'x' } } }, /not a regular expression/],
])('a mistake in the shape is named: %j', (change, message) => {
  expect(() => materialsOf({ ...exercises, ...change })).toThrow(message);
});
