import { csvText, type Cell } from '../../basics/csv-text';
import { columnKey } from '../../basics/table';
import type { Roster } from '../../intake/roster/roster';
import { escapeHtml } from '../../reports/html/html';
import { feedbackZip } from '../shared/feedback-zip';
import { describeFilling, findGradeColumn, numberIn, onScale } from '../shared/grade-column';
import { verbatim, type Gradebook, type Marked, type Upload } from '../shared/upload';

/** The importer looks for these by their exact spelling. */
const NEEDED = ['Identifier', 'Grade', 'Last modified (grade)'];
const COMMENTS = 'Feedback comments';
const OWN_COMMENT = 'Marks by criterion: ';

/** The offline grading worksheet, with all its columns. */
export function moodleWorksheet(gradebook: Gradebook): Upload {
  const { table } = gradebook.roster;
  if (table.column('Scale') !== undefined) {
    return {
      remarks: [
        'No marks file was made: the assignment is graded on a scale in Moodle. Change it to points.',
      ],
    };
  }
  const spelt = (header: string): string =>
    [...NEEDED, COMMENTS].find((name) => columnKey(name) === columnKey(header)) ?? header;
  const headers = [...table.headers.map(spelt), ...NEEDED.filter((name) => table.column(name) === undefined)];
  const outOf = numberIn(table.rows[0].get('Maximum grade'));
  const rows = gradebook.marked.map((one) =>
    headers.map((header, index): Cell => {
      const cell = one.row.cells[index] ?? '';
      if (header === 'Grade') return onScale(one.mark, gradebook, outOf);
      // A blank would erase a comment that somebody typed in Moodle, and so would a new one.
      if (header === COMMENTS && (cell === '' || cell.startsWith(OWN_COMMENT))) return commentOn(one);
      if (header === 'Last modified (grade)' && cell === '') return verbatim('-');
      return cell === '-' ? verbatim(cell) : cell;
    }),
  );
  return {
    file: { name: 'moodle-grades.csv', content: csvText([headers, ...rows]) },
    remarks: [
      `${describeFilling(gradebook, { title: 'Grade', outOf }, rows.length)}, for Upload grading worksheet.`,
    ],
  };
}

/** Moodle shows a comment as HTML. */
function commentOn({ student: { mark } }: Marked): string {
  const parts = mark.criteria.map(({ title, marks, outOf }) => `${title} ${marks}/${outOf}`);
  return escapeHtml(`${OWN_COMMENT}${parts.join(', ')}. ${mark.lateness ?? ''}`.trim());
}

/** The course's gradebook. One unknown user or empty grade would abort its whole import. */
export function moodleGradebook(gradebook: Gradebook): Upload {
  const column = findGradeColumn(gradebook, /^Assignment: (?<title>.+) \(Real\)$/is);
  if ('remarks' in column) return column;
  const ids = ['ID number', 'Email address'];
  const rows = gradebook.marked.map(({ row, mark }) => [...ids.map((id) => row.get(id)), mark]);
  return {
    file: { name: 'moodle-grades.csv', content: csvText([[...ids, column.header], ...rows]) },
    remarks: [
      `${describeFilling(gradebook, column, rows.length)}, out of ${gradebook.assignment.total}, for Grades > Import.`,
    ],
  };
}

/** Moodle finds the student by the participant id between the first two underscores, and never by a group's id. */
export function moodleFeedback(marked: readonly Marked[], roster: Roster | undefined): Upload {
  const hasWorksheet = roster?.kind === 'moodle-worksheet';
  const pathOf = ({ submission: { id, name, lmsName, group }, row }: Marked): string | undefined => {
    const participant = hasWorksheet ? row && id : group === undefined ? lmsName : undefined;
    const label = name.replace(/[^\p{L}\p{M}\p{N}-]+/gu, ' ').trim() || 'Participant';
    return /^\d+$/.test(participant ?? '')
      ? `${label}_${participant}_assignsubmission_file/feedback.html`
      : undefined;
  };
  const upload = feedbackZip(
    'moodle-feedback.zip',
    'Upload multiple feedback files in a zip',
    marked,
    pathOf,
  );
  const caution =
    'If this is group work, do not upload it: without the worksheet, a group is taken for a participant.';
  return hasWorksheet || upload.file === undefined
    ? upload
    : { ...upload, remarks: [...upload.remarks, caution] };
}
