import { setImmediate as nextTurn } from 'node:timers/promises';
import { withDone, type TestBody } from '../../runtimes/done-callback';
import { Faulted, MOST_TURNS, neverSettled, TOO_MANY_TURNS } from '../../boundary/fault';
import type { Link } from '../../boundary/link';
import type { Guard } from './guard';

/** Hides what a test threw from jest-circus, which would read it, and so run the student's getters. */
export class Thrown extends Error {
  constructor(readonly value: unknown) {
    super();
  }
}

function isReadingFiles(): boolean {
  return process
    .getActiveResourcesInfo()
    .some((resource) => resource.startsWith('FS') || resource === 'CloseReq');
}

/** Moves promises and timers along on both sides until this promise settles, or until it never can. */
export async function untilSettled(promise: unknown, link: Link): Promise<void> {
  let outcome: { failed: boolean; error?: unknown } | undefined;
  Promise.resolve(promise).then(
    () => (outcome = { failed: false }),
    (error) => (outcome = { failed: true, error }),
  );
  for (let turns = 0; await nextTurn(), outcome === undefined;) {
    // The clock stands still while the suite reads a file, or a slow disk would let more timers run.
    if (isReadingFiles()) continue;
    if (!link.turn()) throw new Faulted(neverSettled(link.awaitsInput));
    if (++turns > MOST_TURNS) throw new Faulted(TOO_MANY_TURNS);
  }
  if (outcome.failed) throw outcome.error;
}

/**
 * Runs the function of a test or a hook, to its end.
 *
 * @throws Thrown
 */
export async function runStep(body: TestBody, receiver: unknown, link: Link, guard: Guard): Promise<void> {
  try {
    const result = guard.run(() => (body.length > 0 ? withDone(body, receiver) : body.call(receiver)));
    // Either way takes a turn, in which an assertion that nothing awaits fails this step and no other.
    if (typeof (result as Promise<unknown> | undefined)?.then === 'function')
      await untilSettled(result, link);
    else await nextTurn();
  } catch (error) {
    await nextTurn();
    throw new Thrown(error);
  }
}
