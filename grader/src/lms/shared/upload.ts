import type { Assignment } from '../../course/assignment';
import type { Cell } from '../../basics/csv-text';
import type { Row } from '../../basics/table';
import type { Roster } from '../../intake/roster/roster';
import type { Submission } from '../../intake/submission';
import type { Page } from '../../reports/blocks';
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
}

export interface Gradebook {
  readonly assignment: Assignment;
  readonly roster: Roster;
  /** In the roster's order. */
  readonly marked: readonly (Marked & { readonly row: Row })[];
  /** The column that the instructor named. */
  readonly column?: string;
}

/** A file for the LMS, and what the instructor should know about it. There is no file if it could not be made. */
export interface Upload {
  readonly file?: { readonly name: string; readonly content: string | Uint8Array | readonly ZipEntry[] };
  readonly remarks: readonly string[];
}

/** An id or a header from the LMS's own export, which it must get back to the letter. */
export function verbatim(text: string): Cell {
  return { verbatim: text };
}
