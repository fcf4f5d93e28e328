import type { Link } from '../../boundary/link';
import { interruptedAfter } from '../shared/cpu-limit';
import { LoopWatch } from './loops';

/** Runs a suite's own code, which a wild result can send into a loop with no call in it: `while (i < count)`. */
export interface Guard {
  readonly budgetMs: number;
  /** The CPU time that the suite itself may use in one step, before the watchdog ends the whole worker. */
  readonly hostBudgetMs: number;
  /** Stops what `run` cannot: a loop after an `await`, or one that fills the heap. */
  readonly loops?: LoopWatch;
  run<Result>(work: () => Result): Result;
}

function interruptibly<Result>(work: () => Result, link: Link, loops: LoopWatch, wallMs: number): Result {
  let outcome: { value: Result } | { error: unknown } | undefined;
  const attempt = (): void => {
    try {
      outcome = { value: work() };
    } catch (error) {
      outcome = { error };
    }
  };
  try {
    interruptedAfter(Math.ceil(wallMs), attempt);
  } catch {
    // A step that has not had its share of CPU time may only have met a busy machine.
    const cause = loops.isRunaway() ? 'time' : 'wall-clock';
    throw link.abandon({ cause, message: 'The test did not end.' });
  }
  if (outcome !== undefined && 'value' in outcome) return outcome.value;
  throw outcome?.error;
}

/**
 * Making a step interruptible costs more than most tests do. So a first attempt leaves a loop to the watchdog,
 * and the careful second attempt, in a new worker, stops only the test that loops.
 */
export function guardFor(link: Link, budgetMs: number, careful: boolean): Guard {
  if (!careful) return { budgetMs, hostBudgetMs: budgetMs * 3 + 2000, run: (work) => work() };
  const runawayMs = budgetMs * 10 + 2000;
  const loops = new LoopWatch(runawayMs, (fault) => link.abandon(fault));
  return {
    budgetMs,
    hostBudgetMs: runawayMs * 10,
    loops,
    run: (work) => interruptibly(work, link, loops, runawayMs * 5),
  };
}
