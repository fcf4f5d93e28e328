// The probes' other end: a module beside the student's that counts steps, and ends code that takes too many.
import type { Link } from '../../boundary/link';
import type { Script } from '../../runtimes/subject-process';
import { PROBE } from './probes';

const COUNTER = 'playmark-counter.js';
/** The most steps in loading a suite, in its set-up, or in one test. */
export const MOST_STEPS = 1_000_000;

export interface Counts {
  readonly steps: number;
  /** For each probe that ran, the step at which it last did. */
  readonly lastRun: ReadonlyMap<number, number>;
}

/** A script is run when its context is opened, so the global is there before any module loads. */
export function counterScript(probes: number): Script {
  const text = `{
    let steps = 0, limit = ${MOST_STEPS};
    const lastRun = new Uint32Array(${probes});
    Object.defineProperty(globalThis, '${PROBE}', { value(id) {
      lastRun[id] = ++steps;
      if (steps > limit) throw new RangeError('Too many steps.');
    } });
    const constants = [];
    ${PROBE}.constant = (variants, assign, workOut) => (constants.push({ variants, assign, workOut }), workOut());
    (function (exports) {
      exports.take = (nextLimit, inFull, variant) => {
        const counts = inFull ? steps + ',' + lastRun.join() : '' + steps;
        steps = 0;
        limit = nextLimit;
        const last = ${PROBE}.variant;
        ${PROBE}.variant = variant;
        for (const { variants, assign, workOut } of constants)
          if (variants.includes(variant) || variants.includes(last)) try { assign(workOut()); } catch {}
        lastRun.fill(0);
        return counts;
      };
    });
  }`;
  return { key: `counter ${probes}`, name: COUNTER, text };
}

/**
 * The counts since they were last taken. The code can forge them, which misleads only its own author.
 *
 * @param variant The edit to switch on from now, or 0 for none: see `withVariants`.
 */
export function takeCounts(
  link: Link,
  nextLimit: number,
  inFull: boolean,
  variant: number,
): Counts | undefined {
  try {
    const text = (link.module(COUNTER) as { take(...args: unknown[]): unknown }).take(
      nextLimit,
      inFull,
      variant,
    );
    if (typeof text !== 'string' || !/^[\d,]+$/.test(text)) return undefined;
    const [steps, ...last] = text.split(',').map(Number);
    const lastRun = new Map<number, number>();
    last.forEach((step, id) => step > 0 && lastRun.set(id, step));
    return { steps, lastRun };
  } catch {
    return undefined;
  }
}
