import { readdirSync } from 'node:fs';
import path from 'node:path';
import { builtPath } from '../../src/basics/built';
import { withinLimits } from '../../src/checks/shared/cpu-limit';
import { moduleScript, SubjectProcess } from '../../src/runtimes/subject-process';
import { findLayers } from '../../src/sandbox/probe';
import { materialsOf, useExaminer } from '../support/materials';
import { scratchFolder } from '../support/scratch';

describe('work that takes the linter too long', () => {
  // Linting the word "endless" is interrupted as if it had used all its time. A linter that is used after that ends its worker.
  const folder = scratchFolder({
    'endless.js': `if (process.send) {
      const { Script } = require('node:vm');
      const { Linter } = require(${JSON.stringify(builtPath('linter.js'))});
      const { cpuUsage } = process, { runInContext } = Script.prototype, { verify } = Linter.prototype;
      let looped = false;
      process.cpuUsage = (...args) => (looped ? { user: 1e9, system: 0 } : cpuUsage(...args));
      Linter.prototype.verify = function (text, ...rest) {
        if (looped) process.exit(70);
        looped = text.includes('endless');
        if (looped) runInContext.call(new Script('for (;;);'), require('node:vm').createContext(), { timeout: 50 });
        return verify.call(this, text, ...rest);
      };
    }`,
  });
  const cacheFolder = scratchFolder();
  const NODE_OPTIONS = `--require ${JSON.stringify(path.join(folder, 'endless.js'))}`;
  const { examine } = useExaminer({ cacheFolder }, { NODE_OPTIONS });
  const materials = materialsOf('', '', { checks: ['lint'] });

  test('is stopped, is not cached, and leaves the next student a sound linter', async () => {
    expect((await examine(materials, 'export const endless = 1;\n')).lint).toMatchObject({ stopped: 'time' });
    expect(readdirSync(cacheFolder, { recursive: true })).toEqual([]);
    expect((await examine(materials, 'export var a = 1;\n')).lint!.findings).toMatchObject([
      { rule: 'no-var' },
    ]);
  });
});

test('code that passes its time limit is stopped even if the watchdog does not see it', async () => {
  const subject = new SubjectProcess(await findLayers(), 128);
  try {
    const slow = moduleScript(
      'src/slow.ts',
      'let n = 1; for (let turn = 0; turn < 1e8; turn++) n = (n * 3) % 1001;',
    );
    subject.open({ runtime: 'subject', modules: [slow] });
    // The watchdog keeps the long limit of the start, and the sandbox is told of a short one.
    subject.send(`99 10 ${JSON.stringify({ op: 'load', values: ['src/slow.ts'] })}`);
    expect(JSON.parse(subject.receive())).toMatchObject({ op: 'stop', values: ['time', expect.any(String)] });
  } finally {
    subject.close();
  }
});

test('outside a worker, nothing is run in a process that has been interrupted', () => {
  const forEver = () => {
    for (;;);
  };
  expect(withinLimits(() => 1)).toEqual({ value: 1 });
  try {
    withinLimits(forEver, 0.02);
  } catch {
    // On a busy machine the interruption comes before the limit, and is an error at once.
  }
  expect(() => withinLimits(() => 1)).toThrow('Run this again');
});
