import { csvText } from '../../basics/csv-text';
import { blocksView } from '../../reports/html/blocks-view';
import { html } from '../../reports/html/html';
import { describeFilling, findGradeColumn, onScale } from '../shared/grade-column';
import { verbatim, type Gradebook, type Marked, type Upload } from '../shared/upload';

/** Such as `Coursework 1 [Total Pts: up to 100 Score] |664001`. Without a number, all that follows the colon is `outOf`. */
const GRADE_HEADER =
  /^(?<title>.+?) ?(?:\[[^[\]:]*:(?:[^[\]\d-]*(?=-?\d))?(?<outOf>-?\d(?:[^\s[\]]|\s(?=\d))*|[^[\]]*)[^[\]]*\])? ?\|\d+$/s;
const IN_PERCENT = /(per|por|pour|pro)[cz]ent[^[\]]*\] ?\|\d+$/i;
const IDENTITY = ['Last Name', 'First Name', 'Username', 'Student ID', 'Last Access', 'Availability'];
const FEEDBACK = ['Grading Notes', 'Notes Format', 'Feedback to Learner', 'Feedback Format'];
/** A spreadsheet cuts a cell short at 32,767 characters. */
const LONGEST_FEEDBACK = 30_000;

/** Blackboard takes no feedback files in bulk, so the feedback goes in the columns after the mark. */
export function blackboardGrades(gradebook: Gradebook): Upload {
  const found = findGradeColumn(gradebook, GRADE_HEADER);
  if ('remarks' in found) return found;
  const column = IN_PERCENT.test(found.header) ? { ...found, outOf: 100 } : found;
  const { table } = gradebook.roster;
  const identity = IDENTITY.filter((name) => table.column(name) !== undefined);
  // Some installations translate these four, so the export's own are copied where it has them.
  const following = table.headers.slice(column.index + 1, column.index + 5);
  const hasOwn =
    following.length === 4 &&
    following.every((header) => !GRADE_HEADER.test(header)) &&
    /format/i.test(following[3]);
  const rows = [
    [...identity, verbatim(column.header), ...(hasOwn ? following : FEEDBACK)],
    ...gradebook.marked.map((one) => [
      ...identity.map((name) => (name === 'Username' ? verbatim(one.row.get(name)) : one.row.get(name))),
      onScale(one.mark, gradebook, column.outOf),
      ...(hasOwn ? one.row.cells.slice(column.index + 1, column.index + 3).map(verbatim) : ['', '']),
      feedbackCell(one),
      'HTML',
    ]),
  ];
  const tabbed = table.delimiter === '\t';
  const text = csvText(rows, { delimiter: tabbed ? '\t' : ',', quoted: true, crlf: true });
  return {
    file: tabbed
      ? { name: 'blackboard-grades.xls', content: Buffer.from(`\uFEFF${text}`, 'utf16le') }
      : { name: 'blackboard-grades.csv', content: (table.bom ? '\uFEFF' : '') + text },
    column,
    remarks: [
      `${describeFilling(gradebook, column, rows.length - 1)}, with feedback, for Work Offline > Upload.`,
    ],
  };
}

/** On one line and in ASCII, so that it survives whatever encoding the server assumes. */
function feedbackCell({ feedback }: Marked): string {
  let cell = '';
  for (const block of feedback().blocks) {
    const markup = html`${blocksView([block])}`.markup
      .replace('<pre>\n', '<pre>')
      .replaceAll('\n', block.kind === 'code' || block.kind === 'quote' ? '<br>' : ' ')
      .replace(/[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
    if (cell.length + markup.length > LONGEST_FEEDBACK)
      return `${cell}<p>The rest is too long to show here. Ask your instructor for it.</p>`;
    cell += markup;
  }
  return cell;
}
