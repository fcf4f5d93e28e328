import { setImmediate as nextTurn } from 'node:timers/promises';
import { Faulted, MOST_TURNS, neverSettled } from '../../boundary/fault';
import type { Link } from '../../boundary/link';
import type { Guard } from './guard';

export type StepBody = (this: unknown, done?: (error?: unknown) => void) => unknown;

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
export async function runStep(body: StepBody, receiver: unknown, link: Link, guard: Guard): Promise<void> {
  const withDone = (): Promise<void> =>
    new Promise(
      (resolve, reject) => void body.call(receiver, (error) => (error ? reject(error) : resolve())),
    );
  const result = guard.run(() => (body.length > 0 ? withDone() : body.call(receiver)));
  if (typeof (result as Promise<unknown> | undefined)?.then === 'function') await untilSettled(result, link);
}
