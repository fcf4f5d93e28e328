import type { Script } from '../../runtimes/subject-process';
import { MOST_STEPS } from './counter';
import type { Request, Rerunner } from './rerun';
import type { Traced } from './spectrum';

/** Many edits make a loop endless, so a trial gets only this many steps beyond three times what the test first took. */
const FURTHER_STEPS = 10_000;

export interface TrialRequest extends Pick<Request, 'variants' | 'budget' | 'wants' | 'onEnd'> {
  readonly scripts: Script[];
  readonly tests: readonly Traced[];
}

/**
 * Runs tests on edited code. A long test that failed early needs far more steps once it is mended. So one that runs
 * out of steps after more calls than it first made is run again, with all the steps that a test may have.
 */
export async function runTrials(rerunner: Rerunner, { tests, ...request }: TrialRequest): Promise<void> {
  const first = new Map(tests.map(({ index, rerun }) => [index, rerun]));
  const wentFurther = new Set<string>();
  await rerunner.run({
    ...request,
    limits: new Map(
      [...first].map(([index, { steps }]) => [index, Math.min(steps * 3 + FURTHER_STEPS, MOST_STEPS)]),
    ),
    onEnd(test, variant, rerun): void {
      if (rerun?.ranOut && rerun.callCount > (first.get(test)?.callCount ?? 0))
        wentFurther.add(`${test} ${variant}`);
      else request.onEnd(test, variant, rerun);
    },
  });
  await rerunner.run({
    ...request,
    limits: new Map(tests.map(({ index }) => [index, MOST_STEPS])),
    wants: (test, variant) =>
      wentFurther.has(`${test} ${variant}`) && (request.wants?.(test, variant) ?? true),
  });
}
