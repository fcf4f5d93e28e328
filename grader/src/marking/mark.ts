import type { CriterionKind, RubricItem } from '../course/scheme';
import type { LineComment } from '../course/sheets';

export type Status = 'graded' | 'pending' | 'missing' | 'unreadable' | 'error';

/** A marker's comment that staff see and the student does not. */
export interface UnsentComment {
  readonly role: 'first' | 'second' | 'agreed';
  readonly marker?: string;
  readonly text: string;
}

/** Marks that the instructor adds to a whole mark or, if negative, takes from it. The student is shown the reason. */
export interface Adjustment {
  readonly marks: number;
  readonly reason: string;
}

/** Every number in a mark is rounded from its exact value to two decimals. */
export interface CriterionMark {
  readonly id: string;
  readonly title: string;
  readonly kind: CriterionKind;
  readonly outOf: number;
  /** What the evidence or the marker gave, after any scaling of that marker, and before any override and the interview. */
  readonly earned?: number;
  /** What an override put in its place. */
  readonly overridden?: number;
  /** After them: the cell of marks.csv. Absent while it is outstanding. */
  readonly marks?: number;
  /** The same, exactly, such as `40/3`. */
  readonly exact?: string;
  /** Whether `earned` is all of the marks. */
  readonly full: boolean;
  /** The arithmetic, a sentence a step. It holds no text that the student's code produced. */
  readonly working: readonly string[];
  /** The rubric's items that led to the marker's mark. */
  readonly items?: readonly RubricItem[];
  readonly comment?: string;
  readonly unsentComments?: readonly UnsentComment[];
}

export interface TierProgress {
  readonly id: string;
  readonly title: string;
  readonly ceiling: number;
  readonly earned: number;
  readonly outOf: number;
  /** The marks at which it is fulfilled. */
  readonly needed: number;
  readonly fulfilled: boolean;
}

/** One limit on the mark, why it applies, and what would lift it. */
export interface Cap {
  readonly source: 'tier' | 'structure' | 'sitting' | 'override';
  readonly marks: number;
  readonly reason: string;
  readonly liftedBy?: string;
}

export interface Mark {
  readonly status: Status;
  /** In the scheme's order. Empty if there was no work to examine. */
  readonly criteria: readonly CriterionMark[];
  readonly raw?: number;
  /** It comes after `raw`, and before the ceiling. */
  readonly adjustment?: Adjustment;
  readonly ceiling?: number;
  readonly latePenalty?: number;
  /** Only when the status is `graded`. */
  readonly mark?: number;
  readonly grade?: string;
  readonly tiers: readonly TierProgress[];
  /** Those under the total, lowest first. */
  readonly caps: readonly Cap[];
  /** How late the work was and what that cost, if there is anything to say. */
  readonly lateness?: string;
  /** The arithmetic from the criteria to the grade, a sentence a step. */
  readonly working: readonly string[];
  /** The markers' comments on the work as a whole. */
  readonly comments: readonly string[];
  /** The markers' remarks on lines of the code, in the order of the files and lines. Absent if there are none. */
  readonly lineComments?: readonly LineComment[];
  readonly unsentComments?: readonly UnsentComment[];
  /** For the `notes` column. They hold no text that the student's code produced. */
  readonly notes: readonly string[];
  /** The columns of the worksheet that are still blank. */
  readonly awaiting: readonly string[];
  /** What a person must put right or look at, other than blanks. For the instructor only. */
  readonly attention: readonly string[];
}
