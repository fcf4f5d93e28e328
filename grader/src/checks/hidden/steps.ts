import { setImmediate as nextTurn } from 'node:timers/promises';
import { createContext, Script } from 'node:vm';
import { Faulted, MOST_TURNS, neverSettled } from '../../boundary/fault';
import type { Link } from '../../boundary/link';

export type StepBody = (this: unknown, done?: (error?: unknown) => void) => unknown;

const context = createContext({ work: undefined });
const callWork = new Script('work()');

/**
 * Runs a suite's own code, which a wild result can send into a loop with no call in it, as in
 * `while (board.length > 0)`. The watchdog sees only the sandbox, so this has a clock of its own.
 */
export function interruptibly<Result>(work: () => Result, link: Link, budgetMs: number): Result {
  const before = process.cpuUsage();
  let outcome: { value: Result } | { error: unknown } | undefined;
  context.work = (): void => {
    try {
      outcome = { value: work() };
    } catch (error) {
      outcome = { error };
    }
  };
  try {
    callWork.runInContext(context, { timeout: Math.ceil(budgetMs * 20) });
  } catch {
    const cause = process.cpuUsage(before).user / 1000 > budgetMs * 2 ? 'time' : 'wall-clock';
    throw link.abandon({ cause, message: 'The test did not end.' });
  } finally {
    context.work = undefined;
  }
  if (outcome !== undefined && 'value' in outcome) return outcome.value;
  throw outcome?.error;
}

function isReadingFiles(): boolean {
  return process
    .getActiveResourcesInfo()
    .some((resource) => resource.startsWith('FS') || resource === 'CloseReq');
}

/** Moves promises and timers along on both sides until this promise settles, or until it never can. */
async function untilSettled(promise: unknown, link: Link): Promise<void> {
  let outcome: { failed: boolean; error?: unknown } | undefined;
  Promise.resolve(promise).then(
    () => (outcome = { failed: false }),
    (error) => (outcome = { failed: true, error }),
  );
  for (let turns = 0; await nextTurn(), outcome === undefined;) {
    if (link.turn() ? ++turns > MOST_TURNS : !isReadingFiles())
      throw new Faulted(neverSettled(link.awaitsInput));
  }
  if (outcome.failed) throw outcome.error;
}

/** Runs the function of a test or a hook, to its end. */
export async function runStep(
  body: StepBody,
  receiver: unknown,
  link: Link,
  budgetMs: number,
): Promise<void> {
  const withDone = (): Promise<void> =>
    new Promise(
      (resolve, reject) => void body.call(receiver, (error) => (error ? reject(error) : resolve())),
    );
  const result = interruptibly(() => (body.length > 0 ? withDone() : body.call(receiver)), link, budgetMs);
  if (typeof (result as Promise<unknown> | undefined)?.then === 'function') await untilSettled(result, link);
}
