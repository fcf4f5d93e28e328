import { spawnSync } from 'node:child_process';
import { readFileSync, realpathSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { checkout } from '../support/playmark';
import { scratchFolder } from '../support/scratch';

type Passed = { file: string; title: string }[];

const NODE_REPORTER = `module.exports = async function* (events) {
  const open = [];
  for await (const { type, data } of events) {
    if (type === 'test:start') open[data.nesting] = data.name;
    if (type === 'test:pass' && !data.skip && !data.todo && data.details.type !== 'suite')
      yield JSON.stringify({ file: data.file, title: open.slice(0, data.nesting + 1).join(' ') }) + '\\n';
  }
};`;

const RUNNERS = {
  mocha(run: (...args: string[]) => string, files: string[]): Passed {
    const { passes } = JSON.parse(
      run(
        'node_modules/mocha/bin/mocha.js',
        ...files,
        '--reporter=json',
        '--timeout=0',
        '--reporter-option=output=report',
      ),
    );
    return passes.map(({ file, fullTitle }: any) => ({ file, title: fullTitle }));
  },
  node(run: (...args: string[]) => string, files: string[]): Passed {
    const lines = run(
      '--test',
      '--test-reporter=./reporter.js',
      '--test-reporter-destination=report',
      ...files,
    );
    return lines
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  },
  vitest(run: (...args: string[]) => string): Passed {
    const { testResults } = JSON.parse(
      run(
        'node_modules/vitest/vitest.mjs',
        'run',
        '--reporter=json',
        '--outputFile=report',
        '--pool=threads',
        '--maxWorkers=1',
        '--testTimeout=0',
        '--no-cache',
      ),
    );
    return testResults.flatMap(({ name, assertionResults }: any) =>
      assertionResults
        .filter(({ status }: any) => status === 'passed')
        .map(({ fullName }: any) => ({ file: name, title: fullName })),
    );
  },
};

/** For each version of `src/game.js`, the titles of the tests that pass under the real runner. */
export function passesUnder(runner: keyof typeof RUNNERS, suite: string, versions: string[]): string[][] {
  const suites = versions.map((_, index) => `v${index}/test/game.test.js`);
  const files = versions.flatMap((code, index) => [
    [`v${index}/src/game.js`, code],
    [suites[index], suite],
  ]);
  const cwd = realpathSync(
    scratchFolder({ ...Object.fromEntries(files), 'reporter.js': NODE_REPORTER, 'package.json': '{}' }),
  );
  symlinkSync(path.join(checkout, 'node_modules'), path.join(cwd, 'node_modules'), 'junction');
  const run = (...args: string[]) => {
    spawnSync(process.execPath, args, { cwd });
    return readFileSync(path.join(cwd, 'report'), 'utf8');
  };
  const passed = RUNNERS[runner](run, suites);
  return suites.map((one) =>
    passed
      .filter(({ file }) => path.relative(cwd, file) === path.normalize(one))
      .map(({ title }) => title)
      .sort(),
  );
}
