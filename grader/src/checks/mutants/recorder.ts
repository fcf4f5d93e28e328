import type { Turn } from '../../runtimes/subject/replay';
import type { Line } from '../shared/own-tests/tester';

/** A run that says more than this, on either side, is not kept. */
const MOST_CHARACTERS = 2_000_000;

/** Keeps all that is said to one process, and all that it answers. */
export class Recorder implements Line {
  /** Nothing, once there has been too much. */
  turns: Turn[] | undefined = [];
  /** How long the answers took. */
  waitedMs = 0;
  private characters = 0;

  constructor(private readonly line: Line) {}

  startClock(budgetMs: number): void {
    this.line.startClock(budgetMs);
  }

  exchange(message: string): string {
    const start = performance.now();
    const answer = this.line.exchange(message);
    this.waitedMs += performance.now() - start;
    this.characters += message.length + answer.length;
    if (this.characters > MOST_CHARACTERS) this.turns = undefined;
    this.turns?.push([message, answer]);
    return answer;
  }
}
