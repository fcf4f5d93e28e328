import { isDeepStrictEqual } from 'node:util';
import { gzipSync } from 'node:zlib';
import { csvText } from '../../basics/csv-text';
import type { Row } from '../../basics/table';
import { count } from '../../basics/words';
import { groupBy } from '../../intake/layouts/hand-in';
import { feedbackPage } from '../../reports/html/feedback-page';
import { toMarkdown } from '../../reports/markdown';
import { zipBytes } from '../../basics/zip-bytes';
import { feedbackZip } from '../shared/feedback-zip';
import { describeFilling, findGradeColumn, numberIn, onScale } from '../shared/grade-column';
import { verbatim, type Gradebook, type Marked, type Upload } from '../shared/upload';

/** Canvas reads the first columns by position, and offers any column that it does not know as a new assignment. */
export function canvasGrades(gradebook: Gradebook): Upload {
  const column = findGradeColumn(gradebook, /^(?<title>.+) \(\d+\)$/s);
  if ('remarks' in column) return column;
  const { table } = gradebook.roster;
  const has = (name: string): boolean => table.column(name) !== undefined;
  const ids = ['ID', ...(has('SIS Login ID') ? ['SIS User ID', 'SIS Login ID'].filter(has) : [])];
  const possible = table.rows.findLast(({ line }) => line < gradebook.roster.students[0].row.line);
  const outOf = numberIn(possible?.cells[column.index]);
  const marked = gradebook.marked.filter(({ row }) => row.cells[column.index].toUpperCase() !== 'EX');
  const excused = gradebook.marked.length - marked.length;
  const nameOf = (row: Row): string =>
    row.get('Student') || `${row.get('LastName')}, ${row.get('FirstName')}`;
  const content = csvText([
    ['Student', ...ids, 'Section', verbatim(column.header)],
    ...(outOf === undefined ? [] : [['    Points Possible', ...ids.map(() => ''), '', outOf.toFixed(2)]]),
    ...marked.map(({ row, mark, student }) => [
      nameOf(row),
      ...ids.map((id) => (id === 'ID' ? student.id : row.get(id))),
      row.get('Section'),
      onScale(mark, gradebook, outOf),
    ]),
  ]);
  return {
    file: { name: 'canvas-grades.csv', content },
    remarks: [
      `${describeFilling(gradebook, { ...column, outOf }, marked.length)}, for Grades > Import.`,
      ...(excused > 0 ? [`It leaves out ${count(excused, 'excused student')}.`] : []),
    ],
  };
}

/** Canvas sends a group's feedback to every member, so it goes only if it is the same for them all. */
export function canvasFeedback(marked: readonly Marked[]): Upload {
  const sharers = groupBy(marked, ({ submission }) => submission.lmsName);
  const nameOf = ({ submission: { lmsName }, student }: Marked): string | undefined =>
    lmsName !== undefined &&
    sharers.get(lmsName)?.every((other) => isDeepStrictEqual(other.student.mark, student.mark))
      ? lmsName
      : undefined;
  return feedbackZip('canvas-feedback.zip', 'Re-Upload Submissions', marked, nameOf, inFormOf);
}

/** The student downloads it under the name of their own attachment, so it has to be that kind of file. */
function inFormOf(name: string, { feedback, submission }: Marked): string | Uint8Array | Promise<Uint8Array> {
  const whole = feedback();
  const page =
    submission.group === undefined
      ? whole
      : { ...whole, title: `${whole.title} (for the group ${submission.group})` };
  if (/\.zip$/i.test(name)) {
    return zipBytes([
      { path: 'feedback.html', content: () => feedbackPage(page) },
      { path: 'feedback.md', content: () => toMarkdown(page) },
    ]);
  }
  if (/(\.tar|gz)$/i.test(name)) {
    const tar = tarOf('feedback.html', Buffer.from(feedbackPage(page)));
    return /gz$/i.test(name) ? gzipSync(tar) : tar;
  }
  return toMarkdown(page);
}

function tarOf(path: string, content: Buffer): Buffer {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const { Header } = require('tar') as typeof import('tar');
  const tar = Buffer.alloc(512 * (Math.ceil(content.length / 512) + 3));
  new Header({
    path,
    size: content.length,
    mode: 0o644,
    type: 'File',
    mtime: new Date(Date.UTC(2020, 0)),
  }).encode(tar);
  content.copy(tar, 512);
  return tar;
}
