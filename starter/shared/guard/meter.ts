import { getHeapStatistics } from 'node:v8';

const memoryLimitBytes = 400e6;

/** Thrown from inside the student's code, to stop it. */
export class Overrun extends Error {}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function memoryBytes(): number {
  const heap = getHeapStatistics();
  return heap.used_heap_size + heap.external_memory;
}

/**
 * Stops code that runs too long. The compiler puts a call to `step` in every loop and function, so it
 * knows which loop was to blame, and works after an `await` too. It counts processor time, so neither a
 * busy machine nor a player who is thinking uses any.
 */
export class Meter {
  /** Where the first function was entered since the restart, as a mark from the compiler. */
  entered: number | undefined;
  /** The loop that has gone round most. */
  busiest: number | undefined;
  /** Stays set, so that catching the error is no way to carry on. */
  overrun: Overrun | undefined;
  private mostTurns = 0;
  private steps = 0;
  private nextLook = 0;
  private baseline: { cpu: number; memory: number } | undefined;
  private restartIsDue = false;

  constructor(readonly limitMs: number) {}

  restart(): void {
    this.entered = this.busiest = this.overrun = this.baseline = undefined;
    this.mostTurns = this.steps = this.nextLook = 0;
  }

  readonly step = (mark: number, turns: number): void => {
    this.entered ??= mark;
    if (turns > this.mostTurns) {
      this.mostTurns = turns;
      this.busiest = mark;
    }
    if ((++this.steps & 31) === 0) this.look();
    if (this.overrun !== undefined) throw this.overrun;
  };

  private look(): void {
    const now = performance.now();
    if (now < this.nextLook) return;
    const isFirstLook = this.nextLook === 0;
    this.nextLook = now + 5;
    if (isFirstLook) return;
    this.baseline ??= { cpu: cpuMs(), memory: memoryBytes() };
    this.restartWhenIdle();
    if (cpuMs() - this.baseline.cpu > this.limitMs) {
      this.overrun ??= new Overrun(`It was stopped after ${this.limitMs / 1000} s. Does a loop never end?`);
    } else if (memoryBytes() - this.baseline.memory > memoryLimitBytes) {
      this.overrun ??= new Overrun('It was stopped for using too much memory. Does a loop never end?');
    }
  }

  /** Code that lets the event loop turn is not stuck. */
  private restartWhenIdle(): void {
    if (this.restartIsDue) return;
    this.restartIsDue = true;
    setImmediate(() => {
      this.restartIsDue = false;
      this.restart();
    });
  }
}
