import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Files } from '../../../basics/files';
import type { Shape } from '../../../course/project-shape';

/** Where Playmark's hooks go in the project. Runners do not compile what is under `node_modules`. */
export const HOOKS_FOLDER = 'node_modules/.playmark';

interface RunnerWay {
  /** One-line files that give the runner each hook in the form that it wants. */
  readonly stubs: Files;
  /** The script's arguments, changed to run one suite once and to report to Playmark. */
  args(written: readonly string[], hook: (name: string) => string, suite: string, version: number): string[];
}

const hooks = "require('./hooks.cjs')";

/** Drops flags, with their values. A flag of `withValue` may have its value in the next word. */
function without(args: readonly string[], alone: RegExp, withValue: RegExp): string[] {
  const isDropped = (word: string): boolean =>
    [alone, withValue].some((flag) => flag.test(word.split('=')[0]));
  const isValue = (word: string, before = ''): boolean =>
    withValue.test(before) || (alone.test(before) && /^(\d+|true|false)$/.test(word));
  return args.filter((word, index) => !isDropped(word) && !isValue(word, args[index - 1]));
}

const NODE_FLAG_WITH_VALUE =
  /^(-r|-C|--(require|import|(experimental-)?loader|conditions|env-file(-if-exists)?|tsconfig|disable-warning|test-(name|skip)-pattern))$/;

export const runnerWays: Readonly<Record<Shape['runner'], RunnerWay>> = {
  jest: {
    stubs: {
      'jest-sequencer.cjs': `module.exports = ${hooks}.jest.Sequencer;`,
      'jest-runner.cjs': `module.exports = ${hooks}.jest.testRunner;`,
      'jest-reporter.cjs': `module.exports = ${hooks}.jest.Reporter;`,
    },
    args: (written, hook) => [
      ...without(
        written,
        /^(-[iuobf]|--(no-)?(watch(All|man|-all)?|coverage|collectCoverage|ci|runInBand|updateSnapshot|only(Changed|Failures)|bail|json|notify))$/,
        /^(-w|--(max-?[wW]orkers|reporters|outputFile|testSequencer|shard|changedSince|testResultsProcessor))$/,
      ),
      ...['--ci', '--runInBand', '--coverage=false', '--watchAll=false', '--watchman=false'],
      `--testSequencer=${hook('jest-sequencer.cjs')}`,
      `--reporters=${hook('jest-reporter.cjs')}`,
    ],
  },
  vitest: {
    stubs: {
      'vitest-reporter.mjs': "import hooks from './hooks.cjs'; export default hooks.vitest.Reporter;",
      'vitest-runner.mjs': `import hooks from './hooks.cjs'; import * as vitest from 'vitest';
        export default hooks.vitest.extendRunner(vitest.TestRunner ?? (await import('vitest/runners')).VitestTestRunner);`,
    },
    args: (written, hook) => [
      'run',
      ...without(
        written,
        /^(run|watch|dev|-[wu]|--(no-)?(run|watch|ui|open|update|coverage(\..*)?|changed|bail|allowOnly))$/,
        /^--(reporter|outputFile(\..*)?|shard)$/,
      ),
      ...['--coverage.enabled=false', '--bail=0', '--allowOnly'],
      `--reporter=${hook('vitest-reporter.mjs')}`,
    ],
  },
  mocha: {
    stubs: {
      'mocha-start.cjs': `${hooks}.mocha.chooseSuite(require('mocha').prototype);`,
      'mocha-reporter.cjs': `module.exports = ${hooks}.mocha.Reporter;`,
    },
    args: (written, hook, _suite, version) => [
      ...without(written, /^(-[wbp]|--(no-)?(watch|bail|parallel))$/, /^(-[RO]|--reporter(-options?)?)$/),
      // Before 6, Mocha refuses a flag that it does not know.
      ...(version < 6 ? [] : ['--no-watch', '--no-bail', '--no-parallel']),
      ...['--require', hook('mocha-start.cjs'), '--reporter', hook('mocha-reporter.cjs')],
    ],
  },
  node: {
    stubs: {
      'node-start.cjs': `${hooks}.node.followTests();`,
      'node-reporter.cjs': `module.exports = ${hooks}.node.reporter;`,
    },
    args: (written, hook, suite) => [
      ...without(
        written,
        /^--(test|watch|experimental-test-coverage|test-coverage-.*|test-update-snapshots)$/,
        /^--test-(reporter(-destination)?|concurrency|timeout|shard)$/,
      ).filter((word, index, words) => word.startsWith('-') || NODE_FLAG_WITH_VALUE.test(words[index - 1])),
      `--require=${hook('node-start.cjs')}`,
      `--test-reporter=${pathToFileURL(hook('node-reporter.cjs'))}`,
      path.normalize(suite),
    ],
  },
};
