import { cpSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import type { Materials } from '../../src/course/assignment';
import { Cache } from '../../src/runner/cache';
import { CachingExaminer } from '../../src/runner/caching-examiner';
import { openPool } from '../../src/runner/open-pool';
import type { Pool } from '../../src/runner/pool';
import { suitePackages } from '../../src/runner/suite-packages';
import { materialsOf } from '../support/materials';
import { scratchFolder, writeFiles } from '../support/scratch';

const solution = 'export const one = (): number => 1;\n';
const expecting = (root: string, answer: string) =>
  materialsOf(solution, `test('one', () => expect(game.one()).toBe(${answer}));`, { root });

function course() {
  const root = scratchFolder({
    'package.json': JSON.stringify({
      imports: { '#answer': './lib/answer.js' },
      dependencies: { outer: '1' },
    }),
    'lib/answer.js': `module.exports = require('./value');`,
    'lib/value.js': 'module.exports = 1;',
    'packages/own/index.js': 'module.exports = 1;',
    'node_modules/outer/package.json': JSON.stringify({ version: '1.0.0', dependencies: { inner: '1' } }),
    'node_modules/outer/index.js': `module.exports = require('in' + 'ner');`,
    'node_modules/outer/node_modules/inner/index.js': 'module.exports = 1;',
    'node_modules/@scope/careless/deep.js': `module.exports = require('undeclared');`,
    'node_modules/undeclared/index.js': 'module.exports = 1;',
    'node_modules/unused/index.js': 'module.exports = 1;',
    'answers/one.txt': '1',
    'grader/suites/demo/game.test.ts': '',
  });
  symlinkSync(path.join(root, 'packages/own'), path.join(root, 'node_modules/own'), 'junction');
  return root;
}

test.each([
  ["a dependency's dependency", `require('outer')`, 'node_modules/outer/node_modules/inner/index.js'],
  [
    'a package that another does not declare',
    `require('@scope/careless/deep')`,
    'node_modules/undeclared/index.js',
  ],
  ["the course's own linked package", `require('own')`, 'packages/own/index.js'],
  ['a file behind a # import', `require('#answer')`, 'lib/value.js'],
  ['a package named in a variable', `((name) => require(name))('own')`, 'packages/own/index.js'],
  ['a package whose name is worked out', `require('ou' + 'ter')`, 'node_modules/outer/index.js'],
])('a change to %s is seen, though no version changes', (_name, answer, file) => {
  const root = course();
  const before = suitePackages(expecting(root, answer));
  writeFiles(root, { 'node_modules/unused/index.js': 'module.exports = 2;' });
  expect(suitePackages(expecting(root, answer))).toEqual(before);
  writeFiles(root, { [file]: 'module.exports = 2;' });
  expect(suitePackages(expecting(root, answer))).not.toEqual(before);
});

test('moving a course changes nothing', () => {
  const [root, moved] = [course(), scratchFolder()];
  cpSync(root, moved, { recursive: true, dereference: true });
  expect(suitePackages(expecting(moved, `require('outer')`))).toEqual(
    suitePackages(expecting(root, `require('outer')`)),
  );
});

describe('with a cache and a warm worker', () => {
  let pool: Pool;
  beforeAll(async () => {
    pool = await openPool({ jobs: 1 });
  });
  afterAll(() => pool.close());

  async function regrade(materials: Materials) {
    const examiner = new CachingExaminer(pool, new Cache(path.join(materials.root, 'cache')));
    const outcome = await examiner.examine(materials, { 'src/game.ts': solution });
    if (outcome.kind === 'error') throw new Error(outcome.message);
    return [outcome.evidence.tests![0].verdict.kind, outcome.cached];
  }

  test('a changed package gives the verdict that a first run would', async () => {
    const root = course();
    expect(await regrade(expecting(root, `require('outer')`))).toEqual(['passed', false]);
    expect(await regrade(expecting(root, `require('outer')`))).toEqual(['passed', true]);
    writeFiles(root, { 'node_modules/outer/node_modules/inner/index.js': 'module.exports = 2;' });
    expect(await regrade(expecting(root, `require('outer')`))).toEqual(['failed', false]);
  });

  test.each([
    ['readFileSync', `+require('fs').readFileSync(__dirname + '/../../../answers/one.txt', 'utf8')`],
    ['readdirSync', `require('node:fs').readdirSync(__dirname + '/../../../answers').length`],
  ])('what a suite reads from elsewhere with %s is read again', async (_name, answer) => {
    const root = course();
    expect(await regrade(expecting(root, answer))).toEqual(['passed', false]);
    writeFiles(root, { 'answers/one.txt': '2', 'answers/two.txt': '' });
    expect(await regrade(expecting(root, answer))).toEqual(['failed', false]);
  });

  test('a worker whose copy of a package differs refuses the job, and names the package', async () => {
    const [here, there] = [course(), course()].map((root) => expecting(root, `require('own')`));
    writeFiles(there.root, { 'packages/own/index.js': 'module.exports = 2;' });
    await expect(pool.run(there, { kind: 'survey', packages: suitePackages(here) })).rejects.toThrow(
      /import "own", and this worker's copy/,
    );
  });
});
