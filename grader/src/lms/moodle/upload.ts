import { csvText, type Cell } from '../../basics/csv-text';
import type { Roster } from '../../intake/roster/roster';
import { bareHtml } from '../../reports/html/bare-blocks';
import { escapeHtml } from '../../reports/html/html';
import { columnKey } from '../../basics/table';
import { feedbackZip } from '../shared/feedback-zip';
import { describeFilling, noMarksFile, onScale, withMaximum } from '../shared/grade-column';
import { verbatim, type Gradebook, type Marked, type Upload } from '../shared/upload';
import { ENGLISH, spellings, type Column } from './languages';
import { worksheetLanguage } from './worksheet';

/** The importer looks for these, and for the comments, by their exact spelling in the uploader's language. */
const NEEDED: readonly Column[] = ['identifier', 'grade', 'graded'];
const OWN_COMMENT = 'Marks by criterion: ';
/** Excel cuts a cell at 32,767 characters, and an instructor may open the file in it. */
const LONGEST_WORDS = 25_000;

/** The offline grading worksheet, with all its columns. */
export function moodleWorksheet(gradebook: Gradebook): Upload {
  const { table } = gradebook.roster;
  const language = worksheetLanguage(table.headers) ?? ENGLISH;
  const names = (column: Column): string[] => spellings(language, column);
  if (table.column(...names('scale')) !== undefined)
    return noMarksFile('the assignment is graded on a scale in Moodle. Change it to points');

  const exact = [...NEEDED, 'comments' as const].flatMap(names);
  const headers = [
    ...table.headers.map((header) => exact.find((name) => columnKey(name) === columnKey(header)) ?? header),
    ...NEEDED.filter((column) => table.column(...names(column)) === undefined).map(
      (column) => names(column)[0],
    ),
  ];
  const indexOf = (column: Column): number => headers.findIndex((header) => names(column).includes(header));
  const [grade, graded, comments] = [indexOf('grade'), indexOf('graded'), indexOf('comments')];

  const maxima = table.rows
    .map((row) => ({ line: row.line, written: row.get(...names('maximum')) }))
    .filter(({ written }) => written !== '');
  const odd = maxima.find(({ written }) => written !== maxima[0].written);
  if (odd !== undefined) {
    return noMarksFile(
      `${table.file}:${odd.line}: the maximum grade is "${odd.written}" here, and "${maxima[0].written}" on line ${maxima[0].line}. Download the worksheet again`,
    );
  }
  const column = withMaximum(
    { index: grade, header: headers[grade], title: headers[grade], isCertain: true },
    // Moodle does not group thousands here, so three digits after the separator are decimals.
    maxima.at(0)?.written.replace(/^\d+[.,]\d{3}$/, '$&0'),
    `${table.file}:${maxima.at(0)?.line}`,
  );
  if ('remarks' in column) return column;

  const rows = gradebook.marked.map((one) =>
    headers.map((_, index): Cell => {
      const cell = one.row.cells[index] ?? '';
      // Moodle reads a decimal point in every language.
      if (index === grade) return onScale(one.mark, gradebook, column.outOf);
      // A blank would erase a comment that somebody typed in Moodle, and so would a new one.
      if (index === comments && (cell === '' || cell.startsWith(OWN_COMMENT))) return commentOn(one);
      if (index === graded) return verbatim(cell || '-');
      // The columns at the end are staff's feedback, which the student would get with any apostrophe put before it.
      return index === comments || index > graded || cell === '-' ? verbatim(cell) : cell;
    }),
  );
  return {
    file: { name: 'moodle-grades.csv', content: csvText([headers, ...rows]) },
    column,
    remarks: [
      `${describeFilling(gradebook, column, rows.length)}, for Upload grading worksheet.`,
      ...(language === ENGLISH ? [] : [`Moodle must be in ${language.name} when you upload it.`]),
    ],
  };
}

/** Moodle shows a comment as HTML. */
function commentOn({ student: { mark }, words }: Marked): string {
  const parts = mark.criteria.map(({ title, marks, outOf }) => `${title} ${marks}/${outOf}`);
  // Work that was marked on a worksheet alone keeps the short comment, so that an upload made again is the same.
  const usedDesk = mark.lineComments ?? mark.adjustment ?? mark.criteria.find(({ items }) => items?.length);
  const written = usedDesk ? bareHtml(words()) : '';
  return (
    escapeHtml(`${OWN_COMMENT}${parts.join(', ')}. ${mark.lateness ?? ''}`.trim()) +
    (written.length > LONGEST_WORDS ? "<p>Your marker's comments are in the feedback file.</p>" : written)
  );
}

/**
 * Moodle finds the owner by the number between the first two underscores. It expects the number that its download
 * used: a participant's or, for group work from 4.1, the group's. The two kinds can be equal, so they are never mixed.
 */
export function moodleFeedback(marked: readonly Marked[], roster: Roster | undefined): Upload {
  const listsParticipants =
    roster?.kind === 'moodle-worksheet' && roster.students.every(({ group }) => group === undefined);
  const pathOf = ({ submission: { id, name, lmsName, group }, row }: Marked): string | undefined => {
    const number = lmsName ?? (listsParticipants && row !== undefined ? id : '');
    const label = (group ?? name).replace(/[^\p{L}\p{M}\p{N}-]+/gu, ' ').trim() || 'Participant';
    return /^\d+$/.test(number) ? `${label}_${number}_assignsubmission_file/feedback.html` : undefined;
  };
  return feedbackZip('moodle-feedback.zip', 'Upload multiple feedback files in a zip', marked, pathOf);
}
