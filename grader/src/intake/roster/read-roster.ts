import { dateOrderOf, type TimeOptions } from '../../basics/dates';
import { InputError } from '../../basics/input-error';
import { readTable, type Table } from '../../basics/table';
import { lineAndRow } from '../../basics/table-grids';
import { enrolledIn, hasColumns, idIn, TIME_COLUMNS } from './columns';
import type { Enrolled, Roster, RosterFormat } from './roster';

const PLAIN_ID = ['student_id', 'id', 'student number', 'student no', 'sid', 'username', 'login'];

const PLAIN: RosterFormat = {
  kind: 'plain',
  recognises: (headers) => hasColumns(headers, PLAIN_ID),
  read(table, times) {
    const idColumn = table.headers[table.column(...PLAIN_ID) ?? 0];
    return table.rows.map((row) => enrolledIn(table, row, idIn(table, row, [idColumn]), times));
  },
};

/** Reads an LMS's own gradebook export, or a plain `student_id,name`. */
export function readRoster(file: string, times: TimeOptions, formats: readonly RosterFormat[]): Roster {
  const table = readRosterTable(file, formats);
  const format = formatOf(table.headers, formats) ?? PLAIN;
  if (format === PLAIN && table.column('student_id') === undefined) throwAnyRefusal(table, formats);
  const order = times.order ?? dateOrderOf(table.rows.map((row) => row.get(...TIME_COLUMNS)));
  const students = new Map<string, Enrolled>();
  for (const student of format.read(table, { ...times, order })) {
    const { id, row } = student;
    const earlier = students.get(id);
    if (earlier?.row.cells.every((cell, index) => cell === row.cells[index])) continue;
    if (earlier !== undefined) {
      throw InputError.at(
        file,
        lineAndRow(row),
        `the id "${id}" is also on line ${lineAndRow(earlier.row)}. Keep one row for each student.`,
      );
    }
    const aliases = [...new Set(student.aliases)].filter((alias) => alias !== '' && alias !== id);
    students.set(id, { ...student, aliases });
  }
  if (students.size === 0) throw InputError.at(file, undefined, 'the roster lists no students.');
  return { kind: format.kind, table, students: [...students.values()] };
}

function formatOf(headers: readonly string[], formats: readonly RosterFormat[]): RosterFormat | undefined {
  // An LMS's export may have a Student ID column too, so a plain roster is told by its underscore and its lack of a mark's column.
  const isPlain =
    headers.some((header) => /^student_id$/i.test(header)) &&
    !headers.some((header) => /\|\d+$/.test(header));
  return isPlain ? PLAIN : [...formats, PLAIN].find((format) => format.recognises(headers));
}

function throwAnyRefusal(table: Table, formats: readonly RosterFormat[]): void {
  const refusal = formats.map((format) => format.refusal?.(table)).find(Boolean);
  if (refusal !== undefined) throw InputError.at(table.file, table.headerLine, refusal);
}

function readRosterTable(file: string, formats: readonly RosterFormat[]): Table {
  try {
    return readTable(file, { isHeader: (cells) => formatOf(cells, formats) !== undefined });
  } catch (error) {
    if (!(error instanceof InputError) || !error.message.endsWith('no header row was recognised.'))
      throw error;
    throwAnyRefusal(readTable(file, { keepFaultyRows: true }), formats);
    throw new InputError(
      `${error.message} A roster needs a student_id column, or else the headers of an LMS's gradebook export. If it is such an export, its language may be the cause: export it in English.`,
    );
  }
}
