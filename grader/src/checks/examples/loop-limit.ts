import type { Script } from '../../runtimes/subject-process';
import { LOOP_HOOK, withWatchedLoops } from '../tests/loops';

/** A module that makes one call, with a fresh allowance of turns. */
export const LIMITER = 'playmark-loop-limit.js';
const MOST_TURNS = 200_000;

/** A script is run as its context opens, so the hook is there before any module loads. */
const limiter: Script = {
  key: 'loop limit',
  name: LIMITER,
  text: `{
    let turns = 0;
    Object.defineProperty(globalThis, '${LOOP_HOOK}', { value() {
      if (++turns > ${MOST_TURNS}) throw new RangeError('Too many turns.');
    } });
    (function (exports) {
      exports.limited = (callee, ...args) => {
        turns = 0;
        return callee(...args);
      };
    });
  }`,
};

/** The same program, in which an endless loop soon throws. Waiting out the time limit would leave no steps for shrinking. */
export function withLoopLimit(scripts: readonly Script[]): Script[] {
  const watched = scripts.map(({ key, name, text }) => ({
    key: `limited ${key}`,
    name,
    text: withWatchedLoops(text),
  }));
  return [limiter, ...watched];
}
