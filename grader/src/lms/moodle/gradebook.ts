import { csvText } from '../../basics/csv-text';
import type { TimeOptions } from '../../basics/dates';
import type { Table } from '../../basics/table';
import { enrolledIn, idIn } from '../../intake/roster/columns';
import type { Enrolled } from '../../intake/roster/roster';
import { listed } from '../../intake/work/file-names';
import { describeFilling, findGradeColumn } from '../shared/grade-column';
import { verbatim, type Gradebook, type Upload } from '../shared/upload';
import { ENGLISH, languageOf, spellings, type Column, type Language } from './languages';

/** The language of an export of the course's gradebook, or nothing if these are not the headers of one. */
export function gradebookLanguage(headers: readonly string[]): Language | undefined {
  return languageOf(headers, (has, { gradeItem }) => {
    if (!has('firstName')) return false;
    if (has('idNumber') && has('email')) return true;
    return (has('idNumber') || has('email')) && headers.some((header) => gradeItem.test(header));
  });
}

function idColumnsOf(table: Table, language: Language): string[] {
  const names = [spellings(language, 'idNumber'), spellings(language, 'email')];
  return names.flatMap((each) => table.headers[table.column(...each) ?? -1] ?? []);
}

export function readGradebook(table: Table, times: TimeOptions): Enrolled[] {
  const language = gradebookLanguage(table.headers) ?? ENGLISH;
  const ids = idColumnsOf(table, language);
  return table.rows.map((row) => {
    const cell = (column: Column): string => row.get(...spellings(language, column));
    const student = enrolledIn(table, row, idIn(table, row, ids), times);
    return {
      ...student,
      name: `${cell('firstName')} ${cell('lastName')}`.trim(),
      aliases: [...student.aliases, cell('email')],
      group: student.group ?? (cell('group') || undefined),
    };
  });
}

/** One unknown user aborts the whole import, so a column of ids is offered only if every row fills it in. */
export function moodleGradebook(gradebook: Gradebook): Upload {
  const { table } = gradebook.roster;
  const language = gradebookLanguage(table.headers) ?? ENGLISH;
  const column = findGradeColumn(gradebook, language.gradeItem);
  if ('remarks' in column) return column;
  const lacking = (id: string): string[] =>
    gradebook.marked.filter(({ row }) => row.get(id) === '').map(({ student }) => student.id);
  const [fullest, ...others] = idColumnsOf(table, language).sort(
    (a, b) => lacking(a).length - lacking(b).length,
  );
  const ids = [fullest, ...others.filter((id) => lacking(id).length === 0)];
  const leftOut = lacking(fullest);
  const rows = gradebook.marked
    .filter(({ row }) => row.get(fullest) !== '')
    .map(({ row, mark }) => [...ids.map((id) => verbatim(row.get(id))), mark]);
  return {
    file: { name: 'moodle-grades.csv', content: csvText([[...ids, column.header], ...rows]) },
    column,
    remarks: [
      `${describeFilling(gradebook, column, rows.length)}, for Grades > Import. Identify users by "${fullest}".`,
      ...(leftOut.length > 0
        ? [`The export has none for ${listed(leftOut)}: enter their marks by hand.`]
        : []),
    ],
  };
}
