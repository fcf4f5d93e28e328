interface Timer {
  readonly id: number;
  due: number;
  readonly every?: number;
  readonly run: () => void;
}

type Callback = (...args: unknown[]) => void;

/** Timers that never wait. Time jumps to the next one when a test has nothing else to do. */
export class VirtualTimers {
  /** The milliseconds skipped so far. */
  now = 0;
  private readonly waiting = new Map<number, Timer>();
  private lastId = 0;

  readonly globals = {
    setTimeout: (run: Callback, ms?: unknown, ...args: unknown[]) => this.add(run, args, delayOf(ms)),
    setInterval: (run: Callback, ms?: unknown, ...args: unknown[]) => this.add(run, args, delayOf(ms), true),
    setImmediate: (run: Callback, ...args: unknown[]) => this.add(run, args, 0),
    clearTimeout: (timer: unknown) => void this.waiting.delete(Number(timer)),
    clearInterval: (timer: unknown) => void this.waiting.delete(Number(timer)),
    clearImmediate: (timer: unknown) => void this.waiting.delete(Number(timer)),
  };

  /** What `node:timers/promises` exports. */
  readonly promises = {
    setTimeout: (ms?: number, value?: unknown) => new Promise((done) => this.add(done, [value], delayOf(ms))),
    setImmediate: (value?: unknown) => new Promise((done) => this.add(done, [value], 0)),
  };

  constructor() {
    const promisified = Symbol.for('nodejs.util.promisify.custom');
    Object.assign(this.globals.setTimeout, { [promisified]: this.promises.setTimeout });
    Object.assign(this.globals.setImmediate, { [promisified]: this.promises.setImmediate });
  }

  get nextDue(): number {
    return this.next()?.due ?? Infinity;
  }

  runNext(): void {
    const timer = this.next();
    if (timer === undefined) return;
    this.now = Math.max(this.now, timer.due);
    if (timer.every === undefined) this.waiting.delete(timer.id);
    else timer.due = this.now + timer.every;
    timer.run();
  }

  /** Returns a function that cancels every timer set after this moment. */
  checkpoint(): () => void {
    const { lastId } = this;
    return () =>
      [...this.waiting.keys()].filter((id) => id > lastId).forEach((id) => this.waiting.delete(id));
  }

  private next(): Timer | undefined {
    let first: Timer | undefined;
    for (const timer of this.waiting.values())
      if (first === undefined || timer.due < first.due) first = timer;
    return first;
  }

  private add(run: Callback, args: unknown[], delay: number, repeats = false): object {
    if (typeof run !== 'function') throw new TypeError('The "callback" argument must be of type function.');
    const id = ++this.lastId;
    const every = repeats ? delay : undefined;
    const start = (): void =>
      void this.waiting.set(id, { id, due: this.now + delay, every, run: () => run(...args) });
    start();
    const timer: object = {
      refresh: () => (start(), timer),
      ref: () => timer,
      unref: () => timer,
      hasRef: () => true,
      [Symbol.toPrimitive]: () => id,
    };
    return timer;
  }
}

function delayOf(ms: unknown): number {
  return Number(ms) >= 1 && Number(ms) < 2 ** 31 ? Math.trunc(Number(ms)) : 1;
}

/** `Date`, reading the time from `now`. */
export function dateReading(now: () => number): DateConstructor {
  return new Proxy(Date, {
    apply: (Real) => new Real(now()).toString(),
    construct: (Real, args, newTarget) =>
      Reflect.construct(Real, args.length > 0 ? args : [now()], newTarget),
    get: (Real, key) => (key === 'now' && Real.now === realNow ? now : Reflect.get(Real, key)),
  });
}

const realNow = Date.now;
