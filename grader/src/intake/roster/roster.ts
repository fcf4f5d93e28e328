import type { Row, Table } from '../../basics/table';

export type RosterKind =
  | 'plain'
  | 'canvas'
  | 'moodle-worksheet'
  | 'moodle-gradebook'
  | 'blackboard'
  | 'brightspace'
  | 'gradescope'
  | 'classroom';

export interface Enrolled {
  readonly id: string;
  readonly name: string;
  readonly aliases: readonly string[];
  readonly section?: string;
  readonly marker?: string;
  readonly group?: string;
  readonly submittedAt?: number;
  readonly flaggedLate?: boolean;
  readonly attention: readonly string[];
  /** Canvas's test student, and the like: matched if they hand in, but never `missing`. */
  readonly optional: boolean;
  readonly row: Row;
}

/** The table is kept, because an upload is the instructor's own export filled in. */
export interface Roster {
  readonly kind: RosterKind;
  readonly table: Table;
  readonly students: readonly Enrolled[];
}
