import type { Assignment } from '../../course/assignment';
import type { Cell } from '../../basics/csv-text';
import type { Row } from '../../basics/table';
import type { Roster } from '../../intake/roster/roster';
import type { Submission } from '../../intake/submission';
import type { Block, Page } from '../../reports/blocks';
import type { StudentResult } from '../../store/class-result';
import type { ZipEntry } from '../../basics/zip-bytes';

/** A student whose mark is final. Nobody else is ever in an upload. */
export interface Marked {
  readonly student: StudentResult;
  readonly submission: Submission;
  readonly mark: number;
  /** Their row of the roster. */
  readonly row?: Row;
  readonly feedback: () => Page;
  /** The part of the feedback that people wrote. */
  readonly words: () => Block[];
  /** Set where the LMS gives one file of feedback to a whole group: whether all its members have this same mark. */
  readonly groupAgrees?: boolean;
}

export interface Gradebook {
  readonly assignment: Assignment;
  readonly roster: Roster;
  /** In the roster's order. */
  readonly marked: readonly (Marked & { readonly row: Row })[];
  /** The column that the instructor named. */
  readonly column?: string;
}

export interface GradeColumn {
  readonly index: number;
  readonly header: string;
  readonly title: string;
  /** What the LMS marks it out of, if the export says. */
  readonly outOf?: number;
  /** Set where the export is of this assignment alone, so that the column cannot be another's. */
  readonly isCertain?: boolean;
}

/** A file for the LMS, and what the instructor should know about it. There is no file if it could not be made. */
export interface Upload {
  readonly file?: { readonly name: string; readonly content: string | Uint8Array | readonly ZipEntry[] };
  /** The column of the roster that a marks file fills in. */
  readonly column?: GradeColumn;
  readonly remarks: readonly string[];
}

/** An id, a header or a comment from the LMS's own export, which it must get back to the letter. */
export function verbatim(text: string): Cell {
  return { verbatim: text };
}
