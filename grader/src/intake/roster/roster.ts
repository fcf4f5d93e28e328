import type { TimeOptions } from '../../basics/dates';
import type { Row, Table } from '../../basics/table';

/** How one kind of export lists students. */
export interface RosterFormat {
  readonly kind: string;
  recognises(headers: readonly string[]): boolean;
  /** A student for each of their rows. Repeated rows, and aliases that are empty or repeated, are dropped afterwards. */
  read(table: Table, times: TimeOptions): Enrolled[];
}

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
  readonly kind: string;
  readonly table: Table;
  readonly students: readonly Enrolled[];
}
