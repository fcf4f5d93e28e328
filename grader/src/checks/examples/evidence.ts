import type { Shown, SourceLine } from '../evidence';

export interface ShownArgument extends Shown {
  /** The cells of a board that the call is about, as `[row, column]`. */
  readonly marked?: readonly (readonly [number, number])[];
}

/** What a call left behind: a result, or an argument that it may have changed. */
export interface Difference {
  /** The argument's position, from 0. Absent for the result. */
  readonly position?: number;
  readonly expected: Shown;
  readonly actual: Shown;
}

/** A call that a submission gets wrong. It is made in a process that never saw a hidden test, so all of it may be shown. */
export interface Example {
  readonly name: string;
  readonly args: readonly ShownArgument[];
  readonly at?: SourceLine;
  /** What is wrong, as a sentence. */
  readonly problem: string;
  /** The error that was thrown, if one was. */
  readonly error?: string;
  /** The reference's result, where the submission gave none. */
  readonly expected?: Shown;
  readonly differences: readonly Difference[];
  /** Whether the spec allows other answers than the one shown. */
  readonly hasOtherAnswers: boolean;
  /** Whether it is right when first made, and wrong when made again. */
  readonly isSecondCall: boolean;
  /** The functions that were not tried, because they call this one. */
  readonly callers: readonly string[];
}

export interface Examples {
  readonly found: readonly Example[];
  /** The mistakes of the generators' author that the search met, for staff. Absent if no search was finished. */
  readonly faults?: readonly string[];
}
