import type { Clock } from './clock';

type Callback = (...args: unknown[]) => void;
type Setter = (run: Callback, ...rest: unknown[]) => object;

export interface Timers {
  /** What `node:timers` exports, which are also globals. */
  readonly globals: Record<`set${Kind}`, Setter> & Record<`clear${Kind}`, (timer: unknown) => void>;
  /** What `node:timers/promises` exports. */
  readonly promises: object;
}
type Kind = 'Timeout' | 'Interval' | 'Immediate';

function delayOf(ms: unknown): number {
  return Number(ms) >= 1 && Number(ms) < 2 ** 31 ? Math.trunc(Number(ms)) : 1;
}

function setTimer(clock: Clock, run: Callback, args: unknown[], delay: number, repeats = false): object {
  if (typeof run !== 'function') throw new TypeError('The "callback" argument must be of type function.');
  const fire = (): void => {
    if (repeats) clock.schedule(delay, fire, id);
    run(...args);
  };
  const id = clock.schedule(delay, fire);
  const timer: object = {
    refresh: () => (clock.schedule(delay, fire, id), timer),
    close: () => (clock.cancel(id), timer),
    ref: () => timer,
    unref: () => timer,
    hasRef: () => true,
    [Symbol.toPrimitive]: () => id,
  };
  return timer;
}

/** Node's timers, set on a clock that never really waits. */
export function timersOn(clock: () => Clock): Timers {
  const clear = (timer: unknown): void => clock().cancel(Number(timer));
  const globals: Timers['globals'] = {
    setTimeout: (run, ms, ...args) => setTimer(clock(), run, args, delayOf(ms)),
    setInterval: (run, ms, ...args) => setTimer(clock(), run, args, delayOf(ms), true),
    setImmediate: (run, ...args) => setTimer(clock(), run, args, 0),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  };
  const sleep = (ms?: number, value?: unknown): Promise<unknown> =>
    new Promise((done) => setTimer(clock(), done, [value], delayOf(ms)));
  const nextTurn = (value?: unknown): Promise<unknown> =>
    new Promise((done) => setTimer(clock(), done, [value], 0));
  const promises = {
    setTimeout: sleep,
    setImmediate: nextTurn,
    async *setInterval(ms?: number, value?: unknown): AsyncGenerator {
      for (;;) yield await sleep(ms, value);
    },
    scheduler: { wait: (ms?: number) => sleep(ms), yield: () => nextTurn() },
  };
  const promisified = Symbol.for('nodejs.util.promisify.custom');
  Object.assign(globals.setTimeout, { [promisified]: sleep });
  Object.assign(globals.setImmediate, { [promisified]: nextTurn });
  return { globals, promises };
}
