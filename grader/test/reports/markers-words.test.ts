import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { parseTable } from '../../src/basics/table';
import { markStudent } from '../../src/marking/mark-student';
import { feedbackFor } from '../../src/reports/feedback';
import { markersWords } from '../../src/reports/feedback/markers-words';
import { bareHtml } from '../../src/reports/html/bare-blocks';
import { feedbackPage } from '../../src/reports/html/feedback-page';
import { toMarkdown } from '../../src/reports/markdown';
import { toPlainText } from '../../src/reports/plain-text';
import { safeMarkdown } from '../../src/reports/safe-markdown';
import { tinyAssignment } from '../course/tiny-course';
import { evidenceOf, rowOf } from '../marking/facts';

const scheme = 'add,Adds,tests,80,,add\ndesign,Design,manual,20';
const assignment = tinyAssignment('feedback: marks\nappeal: Write to **the office**.', scheme);
const evidence = evidenceOf({ add: 'y' });
const lines = (name: string) =>
  Array.from({ length: 9 }, (_, at) => `const ${name}${at + 1} = 0;\n`).join('');
const files = { 'src/sums.ts': lines('sum'), 'src/a/twin.ts': lines('a'), 'src/b/twin.ts': lines('b') };
const markOf = (rows, rest = {}, of = assignment) =>
  markStudent(of, { evidence, rows, overrides: [], ...rest });
const pageOf = (mark, of = assignment) => feedbackFor(of, { id: 's', name: '', mark, evidence, files });

describe('a student gets all that their marker wrote', () => {
  const row = rowOf(
    { design: '17' },
    {
      comments: new Map([['design', 'Split `add`: see sums.ts:8.']]),
      rubric: new Map([['design', { start: 20, items: [{ id: 'long', text: 'Long methods', marks: -3 }] }]]),
      lineComments: [{ file: 'src/sums.ts', from: 2, to: 3, text: 'Name *these* <b>better</b>.' }],
    },
  );
  const mark = markOf([row], { adjustment: { marks: -2, reason: 'Over the word limit' } });
  const page = pageOf(mark);

  test.each([
    ['Markdown', () => toMarkdown(page)],
    ['plain text', () => toPlainText(page)],
    ["an LMS's comment", () => bareHtml(markersWords(assignment, mark, files)).replaceAll('&gt;', '>')],
  ])('in %s', (_, draw) => {
    const text = draw();
    expect(text).toMatch(
      /src\/sums.ts:2-3[^]* {2}1 \| const sum1.*\n *> 2 \| const sum2.*\n *> 3 \| const sum3[^]*Name /,
    );
    expect(text).toMatch(/Long methods \(-3\)[^]*Split [^]*> 8 \| const sum8/);
    expect(text).toContain('Adjusted by the instructor (-2): Over the word limit');
    expect(text).toMatch(/How to appeal[^]*the office/);
  });

  test('in HTML, with the Markdown drawn and the lines coloured and marked', () => {
    const text = feedbackPage(page);
    expect(text.match(/(?<=data-line=")\d(?=" class="chosen"><span class="hl-keyword">)/g)).toEqual([
      '2',
      '3',
      '8',
    ]);
    expect(text).toContain('Name <em>these</em> &lt;b&gt;better&lt;/b&gt;.');
    expect(text).toContain('Split <code>add</code>');
  });
});

test.each([
  ['`src/sums.ts`, lines 4 to 5', ['sum4', 'sum5']],
  ['./src/sums.ts:4, and src/sums.ts:4 again', ['sum4']],
  ['b/twin.ts:1', ['b1']],
  ['twin.ts:1, which is two files', []],
  ['src/sums.ts:10, past the end', []],
  ['mysums.ts:1 and constructor.name:1', []],
])('a comment on %s quotes %j', (comment, names) => {
  const text = toMarkdown(pageOf(markOf([rowOf({ design: '1' }, { comments: new Map([['', comment]]) })])));
  expect(text.match(/(?<=^> +\d \| const )\w+/gm) ?? []).toEqual(names);
});

describe("a comment in the feedback's Markdown", () => {
  const trusting = new MarkdownIt({ html: true });

  test('keeps its lists, code, emphasis, tables and links', () => {
    const comment =
      'Use `a<b`, **not** *that*.\n\n1. one\n2. [two](https://example.org/a)\n\n```ts\nlet a;\n```\n\n| a | b |\n| --- | --- |\n| c | d |\n\n<https://example.org/b_c>';
    expect(safeMarkdown(comment)).toBe(comment);
  });

  test('gives a reader that allows everything no tag, picture or link but to the web', () => {
    const pieces = [
      '<x>',
      '<x',
      '>',
      '!',
      '[a]',
      '(javascript:b)',
      '(https://example.org)',
      '(c)',
      ': c',
      '`',
      '```',
      '\\',
      '\n',
      '\n\n',
      '    ',
      '- ',
      '*',
      '|',
      '|-|',
      '&lt;',
      ' ',
      'a',
      '#',
      'https://example.org/',
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 20, size: 'max' }), (parts) => {
        expect(trusting.render(safeMarkdown(parts.join('')))).not.toMatch(/<x|<img|href="(?!https:)/);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('a mark that is held back says why', () => {
  const interviewed = tinyAssignment('interview: all', scheme);
  test.each([
    ['blank', [rowOf({})], /Design: Not marked yet/, /interview has not been marked/],
    [
      'mistyped',
      [rowOf({ design: '1o', interview: 'x' })],
      /Design: Marked, but the entry must be corrected/,
      /interview's entry must be corrected/,
    ],
    [
      'disputed',
      [rowOf({ design: '9', interview: '50' }), rowOf({ design: '12', interview: '60' })],
      /Design: Marked, but different marks/,
      /interview was given different marks/,
    ],
    [
      'of older work',
      [rowOf({ design: '9', interview: '50' }, { fingerprint: 'old' })],
      /Design: Marked before the work changed/,
      /interview was marked before/,
    ],
  ])('when it is %s', (_, rows, criterion, interview) => {
    const text = toMarkdown(pageOf(markOf(rows, { fingerprint: 'new' }, interviewed), interviewed));
    expect(text).toMatch(criterion);
    expect(text.match(new RegExp(interview, 'g'))).toHaveLength(1);
  });

  test("and gives the spreadsheet's row, where a comment of several lines has parted it from the line", () => {
    const { rows } = parseTable('student_id,design,comments\na,x,"one\ntwo\nthree"\n\nb,x,\n', 'Ann.csv');
    const places = rows.map(
      ({ line, row }) => markOf([rowOf({ design: 'x' }, { line, row })]).attention[0].split(': design')[0],
    );
    expect(places).toEqual(['a.csv:2', 'a.csv:6 (row 4 in a spreadsheet)']);
  });
});
