import { runOwnSuite, type SuiteOutcome } from '../../src/checks/tests/together/run-suite';
import { describeContained, projectOf, settings } from './own-project';

const lines = ({ tests }: SuiteOutcome) =>
  tests.map(({ titles, status, cut }) => `${titles.join(' / ')}: ${cut ?? status}`);

const suite = (before: string) => `
  let count = 0;
  it('has its settings', () => assert.deepEqual([process.env.LEVEL, globalThis.wasSetUp], ['one two', true]));
  describe('counter', () => {
    it('counts', () => assert.equal(++count, 1));
    it('counts', () => assert.equal(count, 7, 'not seven'));
    it('loops', () => { for (;;); });
    it('keeps its state', () => assert.equal(count, 1));
    it.skip('later', () => assert.equal(count, 1));
    describe('broken', () => {
      ${before}(() => { throw new Error('no database'); });
      it('needs the hook', () => {});
    });
  });
  describe('last', () => { it('runs', async () => {}); });`;

const setUp = 'globalThis.wasSetUp = true;';
const another = "it('belongs to another suite', () => {});";
const assert = "const assert = require('assert');";
const projects = {
  jest: projectOf('jest', 'LEVEL="one two" jest ./test --watchAll --coverage -w 2', {
    'jest.config.js': "module.exports = { setupFiles: ['./set-up.js'], transform: {} };",
    'set-up.js': setUp,
    'test/a.test.js': assert + suite('beforeAll'),
    'test/b.test.js': `require('../missing'); ${another}`,
  }),
  vitest: projectOf('vitest', 'cross-env LEVEL="one two" vitest --globals', {
    'vitest.config.mjs': "export default { test: { setupFiles: ['./set-up.js'] } };",
    'set-up.js': setUp,
    'test/a.test.js': `import assert from 'node:assert'; ${suite('beforeAll')}`,
    'test/b.test.js': `import '../missing'; ${another}`,
  }),
  mocha: projectOf('mocha', 'export LEVEL="one two" && nyc mocha --bail -R dot', {
    'test/set-up.js': `before(() => { ${setUp} });`,
    'test/a.test.js': assert + suite('before'),
    'test/b.test.js': `require('../missing'); ${another}`,
  }),
  node: projectOf('node', 'node build.js && LEVEL="one two" node -r ./built.js --test test/*.js', {
    'build.js': `require('fs').writeFileSync('built.js', '${setUp}');`,
    'test/a.test.js': `const { describe, it, before } = require('node:test'); ${assert} ${suite('before')}`,
    'test/b.test.js': `require('../missing'); ${another}`,
  }),
};

describeContained("a project's own runner", () => {
  describe.each(Object.entries(projects))('%s', (_name, project) => {
    test('runs one suite with the settings of npm test, and a loop costs one test', async () => {
      const outcome = await runOwnSuite(project, 'test/a.test.js', settings);
      expect(lines(outcome)).toEqual([
        'has its settings: passed',
        'counter / counts: passed',
        'counter / counts: failed',
        'counter / loops: time',
        'counter / keeps its state: passed',
        'counter / later: skipped',
        'counter / broken / needs the hook: failed',
        'last / runs: passed',
      ]);
      expect(outcome.tests[2].message).toMatch(/not seven[^]*[( ]test\/a\.test\.js:6/);
    });

    test('a suite that cannot load fails the tests that it should have, and says why', async () => {
      const { tests } = await runOwnSuite(project, 'test/b.test.js', settings, [['one']]);
      const message = expect.stringContaining('../missing');
      expect(tests).toEqual([{ titles: ['one'], status: 'failed', cut: 'not-reached', message }]);
    });

    test('ending the process costs one test', async () => {
      const text = Buffer.from(project.files['test/a.test.js'], 'base64').toString();
      const exiting = text.replace('for (;;);', "process.kill(process.pid, 'SIGKILL');");
      const files = { ...project.files, 'test/a.test.js': Buffer.from(exiting).toString('base64') };
      const outcome = await runOwnSuite({ ...project, files }, 'test/a.test.js', settings);
      expect(lines(outcome).slice(3, 5)).toEqual([
        'counter / loops: exited',
        'counter / keeps its state: passed',
      ]);
    });
  });
});

test('a runner that is not contained gives the same verdicts', async () => {
  const outcome = await runOwnSuite(projects.mocha, 'test/a.test.js', {
    ...settings,
    contained: false,
    allowance: { ...settings.allowance, idleMs: 20_000 },
  });
  expect(outcome.tests.map(({ status }) => status[0]).join('')).toBe('ppffpsfp');
});
