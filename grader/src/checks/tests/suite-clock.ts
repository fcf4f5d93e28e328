import perfHooks from 'node:perf_hooks';
import { Clock } from '../../runtimes/clock/clock';
import { readersOn } from '../../runtimes/clock/readers';

let shown = new Clock();
const readers = readersOn(() => shown);

/** The modules of Node's through which a suite could tell the time, by their names without `node:`. */
export const CLOCK_MODULES: ReadonlyMap<string, unknown> = new Map<string, unknown>([
  ['timers', { ...readers.timers.globals, promises: readers.timers.promises }],
  ['timers/promises', readers.timers.promises],
  ['perf_hooks', { ...perfHooks, performance: readers.performance }],
]);

/**
 * Makes this process's globals read a suite's clock, so that the libraries which the suite loads read it too.
 * Returns the function that brings the real ones back.
 */
export function showClock(clock: Clock): () => void {
  shown = clock;
  return readers.install(process);
}
