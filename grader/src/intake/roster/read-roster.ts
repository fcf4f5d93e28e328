import { dateOrderOf, parseTime, type TimeOptions } from '../../basics/dates';
import { InputError } from '../../basics/input-error';
import { readTable, type Row, type Table } from '../../basics/table';
import { ALIAS_COLUMNS, formatOf, FORMATS } from './formats';
import type { Enrolled, Roster, RosterKind } from './roster';

const TIME_COLUMNS = [
  'submitted_at',
  'Last modified (submission)',
  'Submission Time',
  'submission_timestamp',
];

/** Reads an LMS's own gradebook export, or a plain `student_id,name`. */
export function readRoster(file: string, times: TimeOptions): Roster {
  const table = readRosterTable(file);
  const { kind, id: idColumns } = formatOf(table.headers) ?? FORMATS[FORMATS.length - 1];
  const order = times.order ?? dateOrderOf(table.rows.map((row) => row.get(...TIME_COLUMNS)));
  const students = new Map<string, Enrolled>();
  for (const row of table.rows) {
    const id = idOf(row, kind, idColumns);
    if (id === '') {
      // Above Canvas's students are the posting policy and Points Possible, in the instructor's language.
      if (kind === 'canvas' && students.size === 0) continue;
      const column = table.headers[table.column(...idColumns) ?? 0];
      throw InputError.at(
        file,
        row.line,
        `this row has nothing under "${column}". Fill it in, or delete the row.`,
      );
    }
    const earlier = students.get(id);
    if (earlier?.row.cells.every((cell, index) => cell === row.cells[index])) continue;
    if (earlier !== undefined) {
      throw InputError.at(
        file,
        row.line,
        `the id "${id}" is also on line ${earlier.row.line}. Keep one row for each student.`,
      );
    }
    const name = nameOf(row);
    const aliases = ALIAS_COLUMNS.map((column) => withoutHash(row.get(column), kind));
    const status = kind === 'moodle-worksheet' ? row.get('Status') : '';
    students.set(id, {
      id,
      name,
      aliases: [...new Set(aliases)].filter((alias) => alias !== '' && alias !== id),
      section: row.get('Section', 'Sections', 'tutorial', 'lab') || undefined,
      marker: row.get('Marker', 'tutor') || undefined,
      group: row.get('Group', 'group_name', 'team') || undefined,
      submittedAt: timeOf(row, file, { ...times, order }, status),
      flaggedLate: /\blate\b/i.test(status) || undefined,
      attention: attentionTo(status),
      optional: kind === 'canvas' && /^(Student, Test|Test Student)$/i.test(name),
      row,
    });
  }
  if (students.size === 0) throw InputError.at(file, undefined, 'the roster lists no students.');
  return { kind, table, students: [...students.values()] };
}

function readRosterTable(file: string): Table {
  try {
    return readTable(file, { isHeader: (cells) => formatOf(cells) !== undefined });
  } catch (error) {
    if (!(error instanceof InputError) || !error.message.endsWith('no header row was recognised.'))
      throw error;
    throw new InputError(
      `${error.message} A roster needs a student_id column, or else the English headers of an LMS's gradebook export.`,
    );
  }
}

function idOf(row: Row, kind: RosterKind, columns: readonly string[]): string {
  const written =
    kind === 'plain'
      ? row.get(...columns)
      : columns.map((column) => row.get(column)).find((cell) => withoutHash(cell, kind));
  // A table that has been through a data-frame library can have 48213.0 for 48213.
  const id = withoutHash(written ?? '', kind)
    .normalize('NFC')
    .replace(/^(\d+)\.0$/, '$1');
  return kind === 'moodle-worksheet' ? (/\s(\d+)$/.exec(id)?.[1] ?? id) : id;
}

function withoutHash(cell: string, kind: RosterKind): string {
  return kind === 'brightspace' ? cell.replace(/^#/, '') : cell;
}

function nameOf(row: Row): string {
  const parts = [
    row.get('First name', 'given name', 'forename'),
    row.get('Last name', 'Surname', 'family name'),
  ];
  return row.get('name', 'Full name', 'student name', 'Student') || parts.join(' ').trim();
}

function timeOf(row: Row, file: string, options: TimeOptions, status: string): number | undefined {
  const written = TIME_COLUMNS.map((column) => row.get(column)).find((cell) => !/^(-*|n\/?a)$/i.test(cell));
  if (written === undefined) return undefined;
  const parsed = parseTime(written, options);
  if (!parsed.ok) throw InputError.at(file, row.line, parsed.reason);
  if (!parsed.hasClock) {
    throw InputError.at(
      file,
      row.line,
      `"${written}" has no time of day, so lateness cannot be told. Write it like 2027-03-12 14:30.`,
    );
  }
  // Moodle's times stop at the minute, but within an hour of the deadline its status gives the seconds.
  const seconds = parsed.time % 60_000 === 0 ? Number(/\b(\d\d?) secs? late/i.exec(status)?.[1] ?? 0) : 0;
  return parsed.time + seconds * 1000;
}

function attentionTo(status: string): string[] {
  const extension = /extension granted until:? ?(.*?)(?: - |$)/i.exec(status);
  return [
    /^draft/i.test(status) && 'Moodle says that this is a draft, which was never submitted.',
    extension !== null &&
      `Moodle has an extension until ${extension[1]}. It counts only if --extensions has it too.`,
  ].filter((matter) => matter !== false);
}
