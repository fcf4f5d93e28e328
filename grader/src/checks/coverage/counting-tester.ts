import type { SubjectProcess } from '../../runtimes/subject-process';
import { Tester } from '../shared/own-tests/tester';

/** Drives a file of tests in a context that was opened with `coverage`. */
export class CountingTester extends Tester {
  constructor(
    private readonly counted: SubjectProcess,
    budgetMs: number,
  ) {
    super(counted, budgetMs);
  }

  /** V8's counts since they were last taken, as the process wrote them. */
  takeCounts(): string {
    try {
      this.counted.startClock(this.budgetMs);
      return this.lost ? '[]' : this.counted.order({ kind: 'coverage' });
    } catch (error) {
      this.giveUp(error);
      return '[]';
    }
  }
}
