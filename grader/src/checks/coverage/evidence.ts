import type { OwnTestResult } from '../evidence';

export interface Tally {
  readonly covered: number;
  readonly total: number;
}

export interface Coverage {
  readonly tests: readonly OwnTestResult[];
  readonly statements: Tally;
  readonly branches: Tally;
  /** For each source file, the lines where a statement or branch that never ran begins. */
  readonly uncovered: Readonly<Record<string, readonly number[]>>;
}
