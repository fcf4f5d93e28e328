import type { Link } from '../../boundary/link';
import { withinLimits } from '../shared/cpu-limit';
import { LoopWatch } from './loops';

/** Runs a suite's own code, which a wild result can send into a loop with no call in it: `while (i < count)`. */
export interface Guard {
  readonly budgetMs: number;
  /** The CPU time that the suite itself may use in one step, before the watchdog ends the whole worker. */
  readonly hostBudgetMs: number;
  /** Stops what `run` cannot: a loop after an `await`, or one that fills the heap. */
  readonly loops?: LoopWatch;
  /** @param name Is the same for this step in every run of the suite. */
  beginStep(name: string): void;
  run<Result>(work: () => Result): Result;
}

function interruptibly<Result>(work: () => Result, link: Link, cpuMs: number, label: string): Result {
  const attempt = (): { value: Result } | { error: unknown } => {
    try {
      return { value: work() };
    } catch (error) {
      return { error };
    }
  };
  let limited;
  try {
    limited = withinLimits(attempt, cpuMs / 1000, undefined, label);
  } catch (error) {
    link.graderError = error;
  }
  const outcome = limited?.value;
  if (outcome === undefined) throw link.abandon({ cause: 'time', message: 'The test did not end.' });
  if ('value' in outcome) return outcome.value;
  throw outcome.error;
}

/**
 * Making a step interruptible costs more than most tests do. So a first attempt leaves a loop to the watchdog,
 * and the careful second attempt, in a new worker, stops only the test that loops.
 */
export function guardFor(link: Link, budgetMs: number, careful: boolean): Guard {
  if (!careful)
    return { budgetMs, hostBudgetMs: budgetMs * 3 + 2000, beginStep: () => undefined, run: (work) => work() };
  const runawayMs = budgetMs * 10 + 2000;
  const loops = new LoopWatch(runawayMs, (fault) => link.abandon(fault));
  let step = '';
  return {
    budgetMs,
    hostBudgetMs: runawayMs * 10,
    loops,
    beginStep(name): void {
      step = name;
      loops.beginStep();
    },
    run: (work) => interruptibly(work, link, runawayMs * 2, step),
  };
}
