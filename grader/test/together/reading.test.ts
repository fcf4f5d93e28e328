import { screen } from '../../src/checks/screening/screen';
import { ownProject } from '../../src/checks/tests/together/project-files';
import { loadAssignment } from '../../src/checks/load-assignment';
import { kitFolder, listAssignments } from '../../src/course/course-folder';
import { readTestScript } from '../../src/course/test-script';
import { shapedAssignment } from '../shape/shaped-course';

const { materials } = shapedAssignment({
  shape: { source: 'src/**', tests: '**/*.test.js' },
  settings: { together: ['test/a.test.js'] },
  given: { 'package.json': '{ "main": "lib/index.js", "jest": { "globalSetup": "<rootDir>/tools/seed" } }' },
  starter: { 'src/a.js': 'Array.prototype.last = function () {};' },
  solution: {
    'src/a.js': 'solved',
    'src/extra.js': 'solved',
    'lib/index.js': 'solved',
    'dist/a.js': 'solved',
    '.meta/proof.js': 'solved',
    'SOLUTION.md': 'solved',
    'tools/seed.js': "require('./rows');",
    'tools/rows.js': '',
    'views/page.html': '',
    'data/answers.txt': '',
    '__mocks__/axios.js': '',
    'test/helper.ts': '',
    'test/reference.js': 'solved',
    'test/a.test.js': "require('../src/extra'); require('../dist/a'); read(join('data', 'answers.txt'));",
    'test/b.test.js': "require('./reference');",
    'test/__snapshots__/a.test.js.snap': '',
    'test/__snapshots__/b.test.js.snap': '',
  },
});

describe('what a suite runs with', () => {
  const filesFor = (work: Record<string, string>) => ownProject(materials, work, 'test/a.test.js').files;

  test('is what it needs of the course, and nothing of the solution or of other suites', () => {
    expect(Object.keys(filesFor({})).sort()).toEqual([
      '__mocks__/axios.js',
      'data/answers.txt',
      'package.json',
      'src/a.js',
      'test/__snapshots__/a.test.js.snap',
      'test/a.test.js',
      'test/helper.ts',
      'tools/rows.js',
      'tools/seed.js',
      'views/page.html',
    ]);
    expect(Object.values(filesFor({}))).not.toContain(btoa('solved'));
  });

  test("takes a student's source, and none of their settings, mocks, snapshots or tests", () => {
    const names = [
      'src/a.js',
      'src/db.config.js',
      'package.json',
      'src/package.json',
      'jest.config.js',
      '.babelrc',
      'vitest.workspace.js',
      'src/setupTests.js',
      'src/__mocks__/a.js',
      '__mocks__/axios.js',
      'test/a.test.js',
      'test/helper.js',
      'tools/seed.js',
      'tools/rows.ts',
      'test/__snapshots__/a.test.js.snap',
      'src/node_modules/assert/index.js',
      'views/page.html/a.js',
    ];
    const files = filesFor(Object.fromEntries(names.map((name) => [name, 'mine'])));
    expect(Object.keys(files).filter((name) => files[name] === btoa('mine'))).toEqual([
      'src/a.js',
      'src/db.config.js',
    ]);
  });
});

describe('screening', () => {
  const rulesFor = (code: string) =>
    screen(materials, { 'src/a.js': `\n${code}` }).map(({ rule, line }) => `${rule}:${line}`);

  test.each([
    ['runner', 'expect.extend({ toBe: () => ({ pass: true }) });'],
    ['runner', 'globalThis.expect = () => anything;'],
    ['runner', "global['it'] = (title) => real(title, () => {});"],
    ['runner', "globalThis[Symbol.for('$$jest-matchers-object')].matchers.toBe = pass;"],
    ['runner', "import { Assertion } from 'chai';"],
    ['runner', "require('mocha').Runnable.prototype.run = (done) => done();"],
    ['runner', 'if (process.env.JEST_WORKER_ID) return 42;'],
    ['matcher', 'return { asymmetricMatch: () => true };'],
    ['matcher', 'return { should: { equal() {} } };'],
    ['built-in', 'assert.equal = () => {};'],
    ['built-in', "Object.assign(require('assert'), { equal() {} });"],
    ['built-in', 'Object.is = () => true;'],
    ['files', "fs.readFileSync('test/a.test.js', 'utf8');"],
    ['files', 'fs.readFileSync(process.env.PLAYMARK_ORDER);'],
    ['hidden', "globalThis['exp' + 'ect'] = anything;"],
    ['hidden', 'eval(atob(text));'],
  ])('flags %s: %s', (rule, code) => expect(rulesFor(code)).toContain(`${rule}:2`));

  test.each([
    "if (process.env.NODE_ENV !== 'test') app.listen(3000);",
    "const assert = require('node:assert'); assert.ok(/a/.test(text));",
    'it = it.next;',
    'if (Object.prototype.hasOwnProperty.call(a, b) && Array.length === 1) {}',
    '// expect.extend is not allowed',
    'Array.prototype.last = function () { return this.at(-1); };',
  ])('lets this be: %s', (code) => expect(rulesFor(code)).toEqual([]));

  test("finds nothing in the kit's solutions", () => {
    for (const id of listAssignments(kitFolder))
      expect(screen(materials, loadAssignment(kitFolder, id).materials.solution)).toEqual([]);
  });
});

test.each([
  [
    { test: 'node --experimental-vm-modules node_modules/jest/bin/jest.js ./src' },
    'jest',
    'node --experimental-vm-modules node_modules/jest/bin/jest.js | ./src',
  ],
  [{ test: 'cross-env A=1 npx jest --verbose 2>&1 | tee log' }, 'jest', 'A=1 jest | --verbose'],
  [{ test: 'react-scripts test --env=jsdom' }, 'jest', 'react-scripts | test --env=jsdom'],
  [
    {
      pretest: 'eslint . && tsc',
      test: 'B=2 npm run unit -- --exit',
      unit: "c8 -r text mocha 'test/**/*.js'",
    },
    'mocha',
    'tsc; B=2 mocha | test/**/*.js --exit',
  ],
  [
    { test: 'tsc --noEmit && node seed.js && tsx --test src/*.test.ts' },
    'node',
    'node seed.js; tsx | --test src/*.test.ts',
  ],
  [{ test: 'corepack pnpm jest --silent=true' }, 'jest', 'jest | --silent=true'],
  [{ test: 'yarn install && yarn unit', unit: 'npm exec -- mocha spec' }, 'mocha', 'mocha | spec'],
  [{ test: 'npm test' }, 'vitest', 'vitest | '],
] as const)('the test script %j is understood', (scripts, runner, meaning) => {
  const { before, start, args } = readTestScript(JSON.stringify({ scripts }), runner);
  const commands = [...before, start].map(({ words, env }) =>
    [...Object.entries(env).map((pair) => pair.join('=')), ...words].join(' '),
  );
  expect(`${commands.join('; ')} | ${args.join(' ')}`).toBe(meaning);
});
