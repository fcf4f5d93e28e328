import type { TimeOptions } from '../../basics/dates';
import { InputError } from '../../basics/input-error';
import { columnKey, type Row, type Table } from '../../basics/table';
import { lineAndRow } from '../../basics/table-grids';
import { readTime, type Timed } from '../times';
import type { Enrolled } from './roster';

/** Columns that also identify a student, in any kind of roster. */
const ALIAS_COLUMNS = [
  'student_id',
  'SIS User ID',
  'SIS Login ID',
  'Username',
  'ID number',
  'Email',
  'Email address',
  'github_username',
  'student_repository_name',
  'lms_id',
];

export const TIME_COLUMNS = ['submitted_at', 'Submission Time', 'submission_timestamp'];

/** @param columns Each is one column's names, any of which will do. */
export function hasColumns(headers: readonly string[], ...columns: (readonly string[])[]): boolean {
  const keys = new Set(headers.map(columnKey));
  return columns.every((names) => names.some((name) => keys.has(columnKey(name))));
}

/** The first of these columns that the row fills in. A row with none is refused. */
export function idIn(
  table: Table,
  row: Row,
  columns: readonly string[],
  tidy = (cell: string) => cell,
): string {
  const written = columns.map((column) => tidy(row.get(column))).find(Boolean);
  if (/^\d[.,]\d+E\+\d+$/i.test(written ?? '')) {
    throw InputError.at(
      table.file,
      lineAndRow(row),
      `a spreadsheet has rounded this id to "${written}". Export the roster again, or save the column as text.`,
    );
  }
  // A table that has been through a data-frame library can have 48213.0 for 48213.
  if (written !== undefined) return written.normalize('NFC').replace(/^(\d+)\.0$/, '$1');
  const column = table.headers[table.column(...columns) ?? 0];
  throw InputError.at(
    table.file,
    lineAndRow(row),
    `this row has nothing under "${column}". Fill it in, or delete the row.`,
  );
}

/** A student as the columns that any roster may have describe them. */
export function enrolledIn(table: Table, row: Row, id: string, times: TimeOptions): Enrolled {
  return {
    id,
    name: nameIn(row),
    aliases: ALIAS_COLUMNS.map((column) => row.get(column)),
    section: row.get('Section', 'Sections', 'tutorial', 'lab') || undefined,
    marker: row.get('Marker', 'tutor') || undefined,
    group: row.get('Group', 'group_name', 'team') || undefined,
    ...timeIn(table, row, times),
    attention: [],
    optional: false,
    row,
  };
}

/** Reads a roster that has nothing peculiar to it but the columns for its id. */
export function byIdColumns(...columns: string[]): (table: Table, times: TimeOptions) => Enrolled[] {
  return (table, times) => table.rows.map((row) => enrolledIn(table, row, idIn(table, row, columns), times));
}

function nameIn(row: Row): string {
  const parts = [
    row.get('First name', 'given name', 'forename'),
    row.get('Last name', 'Surname', 'family name'),
  ];
  return row.get('name', 'Full name', 'student name', 'Student') || parts.join(' ').trim();
}

export function isBlank(cell: string): boolean {
  return /^(-*|n\/?a)$/i.test(cell);
}

/** An LMS's time that cannot be read holds one student. `submitted_at` is how the instructor puts that right, so it is refused. */
function timeIn({ file }: Table, row: Row, options: TimeOptions): Timed {
  const column = TIME_COLUMNS.find((name) => !isBlank(row.get(name)));
  if (column === undefined) return {};
  const time = readTime(row.get(column), options, `${file}:${lineAndRow(row)}`);
  if (column === 'submitted_at' && time.timeFault !== undefined) throw new InputError(time.timeFault);
  return time;
}
