import type { SourceLine } from '../evidence';

/** Some lines of a file that the student handed in. */
export interface Place extends SourceLine {
  /** The function, method or constant that holds it. Empty if there is none. */
  readonly owner: string;
  /** The lines around `line`, of which the first is line number `quotedFrom`. */
  readonly quoted: readonly string[];
  readonly quotedFrom: number;
}

/**
 * How a cause was found, which says how far to trust it.
 *
 * - `reported`: the tests' verdicts name it, as with a stub or a syntax error.
 * - `unchanged`: the tests run a function that is still as the starter had it.
 * - `repaired`: a small edit of the line made failing tests pass, and broke none that was tried.
 * - `loop`: the loop was still turning when the tests were stopped.
 * - `likely` and `guess`: the failing tests run this function more than the passing ones do.
 * - `unknown`: nothing stands out, so no place is named.
 */
export type Basis = 'reported' | 'unchanged' | 'repaired' | 'loop' | 'likely' | 'guess' | 'unknown';

/** One reason for some failures. It holds no text that running code produced. */
export interface Cause {
  readonly basis: Basis;
  /** The tests that follow from it, by their index in the evidence. The first shows it most directly. */
  readonly tests: readonly number[];
  readonly place?: Place;
  /** A constant that the place reads, and that is as much in doubt. */
  readonly reads?: Place;
  /** A name that the solution exports and the submission does not. */
  readonly missing?: string;
}

export interface Diagnosis {
  readonly causes: readonly Cause[];
  /** The calls that each failing test made, by the test's index. They hold hidden inputs, so they are for staff only. */
  readonly calls: Readonly<Record<number, readonly string[]>>;
}
