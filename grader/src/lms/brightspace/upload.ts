import { csvText } from '../../basics/csv-text';
import { feedbackZip } from '../shared/feedback-zip';
import { describeFilling, findGradeColumn, onScale } from '../shared/grade-column';
import { verbatim, type Gradebook, type Marked, type Upload } from '../shared/upload';

const GRADE_HEADER =
  /^(?<title>.+) Points Grade(?: <(?:[^<>]*?MaxPoints:(?<outOf>(?:[^\s<>]|\s(?=\d))*))?[^<>]*>)?$/is;

/** Brightspace wants the ids first and a `#` last, and would make new items of any other columns. */
export function brightspaceGrades(gradebook: Gradebook): Upload {
  const column = findGradeColumn(gradebook, GRADE_HEADER);
  if ('remarks' in column) return column;
  const ids = ['OrgDefinedId', 'Username'].filter(
    (name) => gradebook.roster.table.column(name) !== undefined,
  );
  const rows = gradebook.marked.map(({ row, mark }) => [
    ...ids.map((id) => verbatim(row.get(id))),
    onScale(mark, gradebook, column.outOf),
    '#',
  ]);
  const content = csvText([[...ids, verbatim(column.header), 'End-of-Line Indicator'], ...rows], {
    crlf: true,
  });
  return {
    file: { name: 'brightspace-grades.csv', content },
    column,
    remarks: [
      `${describeFilling(gradebook, column, rows.length)}, for Grades > Import. Importing publishes them.`,
    ],
  };
}

/** Each file goes in a folder with the name that the download gave the submission. */
export function brightspaceFeedback(marked: readonly Marked[]): Upload {
  const pathOf = ({ submission: { lmsName } }: Marked): string | undefined =>
    lmsName && `${lmsName}/feedback.html`;
  return feedbackZip('brightspace-feedback.zip', 'Add Feedback Files', marked, pathOf);
}
