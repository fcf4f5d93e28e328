/** What `Date.now()` says when a test file begins. */
export const START_DATE = Date.UTC(2025, 0, 1, 12);

/** Every reading moves the clock, or a loop that watches it would never end. */
const MS_A_READING = 0.001;
/** A loop that waits or crosses the boundary between readings is slow, and its turns are limited. */
const MS_A_SLOW_READING = 0.1;
/** A test's first readings are all quick, so that two of them side by side give the same millisecond. */
const QUICK_READINGS = 1000;

interface Timer {
  readonly id: number;
  readonly due: number;
  readonly run: () => void;
}

/** What fake timers say in the clock's place: the date, and the milliseconds since they were switched on. */
export interface FakeTime {
  readonly date?: number;
  readonly elapsed?: number;
}

/**
 * The only time that tests and marked code see. It depends on what they do, and never on how long that takes.
 * Each side of the boundary has one, and every message brings the two level.
 */
export class Clock {
  /** The milliseconds since `START_DATE`. Looking at this is not a reading. */
  now = 0;
  fake: () => FakeTime | undefined = () => undefined;
  /** Wraps each timer's callback as it is set. */
  carry?: <Args extends unknown[]>(run: (...args: Args) => void) => (...args: Args) => void;
  /** The next to run is last. Cancelled timers stay until they get there. */
  private readonly queue: Timer[] = [];
  private readonly pending = new Map<number, Timer>();
  private lastId = 0;
  private lastIdBeforeTest = Infinity;
  private readings = 0;
  private hasWaited = false;

  /** @param takeWork The milliseconds of work that have been done since it was last called. */
  constructor(private readonly takeWork: () => number = () => 0) {}

  read(): number {
    const slow = ++this.readings > QUICK_READINGS && this.hasWaited;
    this.hasWaited = false;
    return (this.now += (slow ? MS_A_SLOW_READING : MS_A_READING) + this.takeWork());
  }

  readDate(): number {
    return this.fake()?.date ?? START_DATE + Math.floor(this.read());
  }

  readElapsed(): number {
    return this.fake()?.elapsed ?? this.read();
  }

  /** Moves on to this time, unless it has passed. No timer runs. */
  skipTo(time: number): void {
    if (time > this.now) this.now = time;
    this.hasWaited = true;
  }

  /** A test starts on a whole millisecond, with nothing left over from the test before. */
  beginTest(): void {
    this.endTest();
    this.lastIdBeforeTest = this.lastId;
    this.takeWork();
    this.readings = 0;
    this.now = Math.ceil(this.now);
  }

  /** Cancels the timers that the test set. */
  endTest(): void {
    for (const id of this.pending.keys()) if (id > this.lastIdBeforeTest) this.cancel(id);
    this.lastIdBeforeTest = Infinity;
  }

  /** Sets a timer, or sets the one with this id again. Timers that are due together run in the order set. */
  schedule(delay: number, run: () => void, id = ++this.lastId): number {
    const timer = { id, due: this.now + delay, run: this.carry?.(run) ?? run };
    let [low, high] = [0, this.queue.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.queue[middle].due > timer.due) low = middle + 1;
      else high = middle;
    }
    this.queue.splice(low, 0, timer);
    this.pending.set(id, timer);
    return id;
  }

  cancel(id: number): void {
    this.pending.delete(id);
  }

  get nextDue(): number {
    return this.next()?.due ?? Infinity;
  }

  /** Jumps to the next timer, and runs it. */
  runNext(): void {
    const timer = this.next();
    if (timer === undefined) return;
    this.cancel(timer.id);
    this.skipTo(timer.due);
    timer.run();
  }

  private next(): Timer | undefined {
    for (let timer = this.queue.at(-1); timer !== undefined; timer = this.queue.at(-1)) {
      if (this.pending.get(timer.id) === timer) return timer;
      this.queue.pop();
    }
    return undefined;
  }
}
