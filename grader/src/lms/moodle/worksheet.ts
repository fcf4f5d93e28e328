import { dateOrderOf, type TimeOptions } from '../../basics/dates';
import type { Row, Table } from '../../basics/table';
import { lineAndRow } from '../../basics/table-grids';
import { enrolledIn, idIn, isBlank } from '../../intake/roster/columns';
import type { Enrolled } from '../../intake/roster/roster';
import { readTime, type OwnDueDate, type Timed } from '../../intake/times';
import { ENGLISH, languageOf, LANGUAGES, spellings, type Column, type Language } from './languages';

/** The language of an offline grading worksheet, or nothing if these are not the headers of one. */
export function worksheetLanguage(headers: readonly string[]): Language | undefined {
  return languageOf(headers, (has, language) => {
    if (!has('identifier')) return false;
    if (language === ENGLISH) return has('grade') || has('status') || has('fullName');
    // Other languages share words with each other and with a plain roster, so they need more to tell them by.
    return has('graded') || (has('grade') && (has('submitted') || (has('fullName') && has('status'))));
  });
}

/** Tells a worksheet by its shape: a word and a number in the first column, and dates under a header with brackets. */
export function refuseOtherLanguage({ headers, rows }: Table): string | undefined {
  const words = new Set(rows.map(({ cells }) => /^(\p{L}\D+)\d+$/u.exec(cells[0])?.[1]));
  const holdsDates = (index: number): boolean =>
    rows.every(({ cells }) => cells[index] === '-' || /\d{4}.*\d[:.]\d\d/.test(cells[index].slice(0, 100)));
  const hasDates = headers.some((header, index) => /[)）]$/.test(header) && holdsDates(index));
  if (headers.length < 4 || words.size !== 1 || words.has(undefined) || !hasDates) return undefined;
  const known = LANGUAGES.map(({ name }) => name).join(', ');
  return (
    `this is a Moodle grading worksheet in a language that Playmark cannot read: it calls a student "${rows[0].cells[0]}". ` +
    `Switch Moodle to one of these, download the worksheet again, and upload in that language too: ${known}.`
  );
}

export function readWorksheet(table: Table, { zone, order }: TimeOptions): Enrolled[] {
  const language = worksheetLanguage(table.headers) ?? ENGLISH;
  const cell = (row: Row, column: Column): string => row.get(...spellings(language, column));
  const dates = table.rows.flatMap((row) => [cell(row, 'submitted'), cell(row, 'dueDate')]);
  const times = { zone, order: order ?? dateOrderOf(dates) };
  const timeOf = (row: Row, written: string): Timed => {
    // Older Dutch packs put AM or PM after a 24-hour time.
    const text = language.name === 'Dutch' ? written.replace(/ [ap]m$/i, '') : written;
    return isBlank(text) ? {} : readTime(text, times, `${table.file}:${lineAndRow(row)}`);
  };

  return table.rows.map((row) => {
    const id = participantId(idIn(table, row, spellings(language, 'identifier')), language);
    const student = enrolledIn(table, row, id, times);
    const status = cell(row, 'status');
    const isLate = language.late.test(status);
    const { submittedAt, timeFault } =
      student.submittedAt === undefined ? timeOf(row, cell(row, 'submitted')) : student;
    // As in Moodle, an extension outranks an override of the due date.
    const extended = status
      .split(language.extension)
      .at(1)
      ?.replace(/^[\s:]+| -( .*)?$/gs, '');
    return {
      ...student,
      name: student.name || cell(row, 'fullName'),
      aliases: [...student.aliases, cell(row, 'idNumber'), cell(row, 'email')],
      group: student.group ?? (cell(row, 'group') || undefined),
      marker: student.marker ?? (cell(row, 'marker') || undefined),
      submittedAt: isLate ? withSeconds(submittedAt, status) : submittedAt,
      timeFault,
      ownDueDate: dueDateOf(timeOf(row, extended ?? cell(row, 'dueDate'))),
      flaggedLate: isLate || undefined,
      attention: language.draft.test(status)
        ? ['Moodle says that this is a draft, which was never submitted.']
        : [],
    };
  });
}

/** Only English has a space before the number, and sites reword the German. */
function participantId(identifier: string, language: Language): string {
  const pattern = language === ENGLISH ? /(?:\s|^Participant)(\d+)$/i : /^\D+(\d+)$/;
  return pattern.exec(identifier)?.[1] ?? identifier;
}

/** Moodle's times stop at the minute, but within an hour of the deadline its status gives the seconds. */
function withSeconds(time: number | undefined, status: string): number | undefined {
  if (time === undefined || time % 60_000 !== 0) return time;
  return time + Number(/\b(\d\d?)\s(s|se[cgk]\p{L}*)(?!\p{L})/iu.exec(status)?.[1] ?? 0) * 1000;
}

function dueDateOf({ submittedAt: until, timeFault: fault }: Timed): OwnDueDate | undefined {
  if (fault !== undefined) return { fault };
  return until === undefined ? undefined : { until, reason: 'granted in Moodle' };
}
