import { gzipSync } from 'node:zlib';
import { csvText } from '../../basics/csv-text';
import type { Row } from '../../basics/table';
import { count } from '../../basics/words';
import type { Page } from '../../reports/blocks';
import { feedbackPage } from '../../reports/html/feedback-page';
import { toMarkdown } from '../../reports/markdown';
import { zipBytes } from '../../basics/zip-bytes';
import { feedbackZip } from '../shared/feedback-zip';
import { describeFilling, findGradeColumn, onScale, withMaximum } from '../shared/grade-column';
import { verbatim, type Gradebook, type Marked, type Upload } from '../shared/upload';

/** Canvas reads the first columns by position, and offers any column that it does not know as a new assignment. */
export function canvasGrades(gradebook: Gradebook): Upload {
  const found = findGradeColumn(gradebook, /^(?<title>.+) \(\d+\)$/s);
  if ('remarks' in found) return found;
  const { table, students } = gradebook.roster;
  // Of the rows above the students, Points Possible is the one with a label.
  const possible = table.rows.find(({ line, cells }) => line < students[0].row.line && cells[0] !== '');
  const column = withMaximum(
    found,
    possible?.cells[found.index] || undefined,
    `${table.file}:${possible?.line}`,
  );
  if ('remarks' in column) return column;
  const { outOf } = column;
  const has = (name: string): boolean => table.column(name) !== undefined;
  const ids = ['ID', ...(has('SIS Login ID') ? ['SIS User ID', 'SIS Login ID'].filter(has) : [])];
  const marked = gradebook.marked.filter(({ row }) => row.cells[column.index].toUpperCase() !== 'EX');
  const excused = gradebook.marked.length - marked.length;
  const nameOf = (row: Row): string =>
    row.get('Student') || `${row.get('LastName')}, ${row.get('FirstName')}`;
  const content = csvText([
    ['Student', ...ids, 'Section', verbatim(column.header)],
    ...(outOf === undefined
      ? []
      : [
          [
            '    Points Possible',
            ...ids.map(() => ''),
            '',
            outOf.toFixed(Number(outOf.toFixed(2)) === outOf ? 2 : 4),
          ],
        ]),
    ...marked.map(({ row, mark, student }) => [
      nameOf(row),
      ...ids.map((id) => verbatim(id === 'ID' ? student.id : row.get(id))),
      row.get('Section'),
      onScale(mark, gradebook, outOf),
    ]),
  ]);
  return {
    file: { name: 'canvas-grades.csv', content },
    column,
    remarks: [
      `${describeFilling(gradebook, column, marked.length)}, for Grades > Import.`,
      ...(excused > 0 ? [`It leaves out ${count(excused, 'excused student')}.`] : []),
    ],
  };
}

export function canvasFeedback(marked: readonly Marked[]): Upload {
  const nameOf = ({ submission }: Marked): string | undefined => submission.lmsName;
  return feedbackZip('canvas-feedback.zip', 'Re-Upload Submissions', marked, nameOf, inFormOf);
}

/** The student downloads it under the name of their own attachment, so it has to be that kind of file. */
function inFormOf(name: string, page: Page): string | Uint8Array | Promise<Uint8Array> {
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
