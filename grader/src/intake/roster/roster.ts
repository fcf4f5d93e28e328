import type { TimeOptions } from '../../basics/dates';
import type { Row, Table } from '../../basics/table';
import type { OwnDueDate, Timed } from '../times';

/** How one kind of export lists students. */
export interface RosterFormat {
  readonly kind: string;
  recognises(headers: readonly string[]): boolean;
  /** Asked about a table that no format recognises: why it must not pass for a plain roster. */
  refusal?(table: Table): string | undefined;
  /** A student for each of their rows. Repeated rows, and aliases that are empty or repeated, are dropped afterwards. */
  read(table: Table, times: TimeOptions): Enrolled[];
}

export interface Enrolled extends Timed {
  readonly id: string;
  readonly name: string;
  readonly aliases: readonly string[];
  readonly section?: string;
  readonly marker?: string;
  readonly group?: string;
  readonly ownDueDate?: OwnDueDate;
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
