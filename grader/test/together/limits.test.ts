import { GENEROUS } from '../../src/checks/tests/together/own-project';
import { runOwnSuite } from '../../src/checks/tests/together/run-suite';
import { sandboxDoubts } from '../../src/marking/sandbox-doubts';
import { describeContained, projectOf, settings } from './own-project';

async function run(body: string, allowance = GENEROUS) {
  const suite = `const { test } = require('node:test'); const { spawn } = require('node:child_process'); const fs = require('node:fs');
    test('first', async () => { ${body} }); test('second', () => {});`;
  const project = projectOf('node', 'node --test', { 'a.test.js': suite });
  const { tests } = await runOwnSuite(project, 'a.test.js', { ...settings, allowance }, [
    ['first'],
    ['second'],
  ]);
  return tests.map(({ status, cut, message }) => cut ?? message?.split('\n')[0] ?? status);
}

const waitAMinute = 'await new Promise((resolve) => setTimeout(resolve, 60000));';

describeContained('the limits of a suite that runs together', () => {
  test('memory is counted over all its processes, none of which is too big alone', async () => {
    const child = 'globalThis.kept = Buffer.alloc(400 * 2 ** 20, 1); setTimeout(() => {}, 60000);';
    expect(
      await run(`for (let i = 0; i < 3; i++) spawn('node', ['-e', '${child}']); ${waitAMinute}`),
    ).toEqual(['memory', 'passed']);
  });

  test('too many processes cost one test', async () => {
    expect(await run(`for (let i = 0; i < 140; i++) spawn('sleep', ['60']); ${waitAMinute}`)).toEqual([
      'memory',
      'passed',
    ]);
  });

  test('waiting with nothing to do costs one test', async () => {
    expect(await run(waitAMinute, { ...GENEROUS, idleMs: 1500 })).toEqual(['wall-clock', 'passed']);
  });

  test('a timeout that came of queueing for a processor is told from one that came of waiting', async () => {
    const suite = `const { test } = require('node:test'); const { exec } = require('node:child_process');
      const [, core] = /Cpus_allowed_list:\\s*(\\d+)/.exec(require('node:fs').readFileSync('/proc/self/status', 'utf8'));
      const crowd = 'for i in 1 2 3 4 5 6; do taskset -c ' + core + ' timeout 1 sha1sum /dev/zero & done; wait';
      const never = () => new Promise((resolve) => setTimeout(resolve, 900));
      test('waits', { timeout: 800 }, never);
      test('queues', { timeout: 500 }, () => (exec(crowd), never()));`;
    const project = projectOf('node', 'node --test', { 'a.test.js': suite });
    const { tests } = await runOwnSuite(project, 'a.test.js', { ...settings, allowance: GENEROUS });
    expect(tests.map(({ status, starved }) => [status, starved])).toEqual([
      ['failed', undefined],
      ['failed', true],
    ]);
    expect(sandboxDoubts([{ verdict: { kind: 'failed' }, starved: true }], 'test')).toEqual([
      expect.stringContaining('1 test timed out while the machine was too busy'),
    ]);
  });

  test('the packages cannot be changed', async () => {
    const [first] = await run("fs.closeSync(fs.openSync(require.resolve('yaml'), 'r+'));");
    expect(first).toContain('EROFS');
  });
});
