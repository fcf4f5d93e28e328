import type { ListedTest } from '../../../runtimes/tester/protocol';
import type { Answer, Tester } from './tester';

/** After this many of a file's tests have been stopped, the rest are not run, as each stop takes seconds. */
const MOST_STOPS = 10;

export type Step<Kind extends Tester = Tester> =
  | { readonly kind: 'loaded' | 'prepared'; readonly tester: Kind; readonly answer: Answer }
  | {
      readonly kind: 'ran';
      readonly tester: Kind;
      readonly answer: Answer;
      readonly index: number;
      readonly test: ListedTest;
    };

/**
 * Runs a file's tests in order, and yields after each step. When a test is stopped, the file is loaded again
 * in a new process, and the tests after it still run.
 */
export function* runTestFile<Kind extends Tester>(
  file: string,
  open: () => Kind,
  wanted: (test: ListedTest, index: number) => boolean = () => true,
): Generator<Step<Kind>> {
  let tester = open();
  const loaded = tester.load(file);
  yield { kind: 'loaded', tester, answer: loaded };
  let stops = 0;
  for (const [index, test] of (loaded.tests ?? []).entries()) {
    if (!wanted(test, index)) continue;
    let answer: Answer = {};
    if (tester.lost && ++stops >= MOST_STOPS) {
      answer = { fault: { cause: 'time', message: 'Too many earlier tests were stopped.' } };
    } else if (tester.lost) {
      tester = open();
      answer = tester.load(file);
    }
    if (!answer.fault && test.hasSetUp) {
      answer = tester.prepare(index);
      yield { kind: 'prepared', tester, answer };
    }
    yield { kind: 'ran', tester, index, test, answer: answer.fault ? answer : tester.run(index, test) };
  }
}
