import type { SubjectProcess } from '../../runtimes/subject-process';
import type { Turn } from '../../runtimes/subject/replay';
import { Ended } from '../../sandbox/confined';
import type { Line } from '../shared/own-tests/tester';

/** A context answered the same messages in another way, so no recording of it can be relied on. */
export class Unrepeatable extends Error {}

/**
 * Stands in for a fresh context whose answers were recorded. While it is asked the same, it answers from the
 * recording. At the first other message the context is opened, and brought to that point in one trip.
 */
export class Replayer implements Line {
  private taken = 0;
  private budgetMs = 0;
  private live?: SubjectProcess;
  /** A process that has already been through all of `turns`. */
  private ahead?: SubjectProcess;

  constructor(
    private readonly open: () => SubjectProcess,
    private turns: readonly Turn[],
  ) {}

  /**
   * For a context with other code in it than the recording's. Finds how far that code answers alike.
   * If it takes more than this time to say, the recording is dropped, so every limit is met in an ordinary run.
   */
  lookAhead(mostMs: number): this {
    const { turns } = this;
    this.turns = [];
    if (turns.length === 0) return this;
    const process = this.open();
    const start = performance.now();
    try {
      process.startClock(mostMs);
      const { index, answer } = process.replay(turns);
      process.startClock(0);
      if (performance.now() - start > mostMs) return this;
      this.turns = [...turns.slice(0, index), [turns[index][0], answer]];
      this.ahead = process;
    } catch (error) {
      if (!(error instanceof Ended)) throw error;
    }
    return this;
  }

  startClock(budgetMs: number): void {
    this.budgetMs = budgetMs;
    this.live?.startClock(budgetMs);
  }

  exchange(message: string): string {
    if (this.live === undefined) {
      if (this.turns[this.taken]?.[0] === message) return this.turns[this.taken++][1];
      this.live = (this.taken === this.turns.length && this.ahead) || this.caughtUp();
      this.live.startClock(this.budgetMs);
    }
    return this.live.exchange(message);
  }

  private caughtUp(): SubjectProcess {
    const process = this.open();
    const past = this.turns.slice(0, this.taken);
    if (past.length === 0) return process;
    try {
      process.startClock(this.budgetMs);
      const { index, answer } = process.replay(past);
      if (index === past.length - 1 && answer === past[index][1]) return process;
    } catch (error) {
      if (!(error instanceof Ended)) throw error;
    }
    throw new Unrepeatable();
  }
}
