import MarkdownIt from 'markdown-it';
import type { Evidence, Verdict } from '../../src/checks/evidence';
import { markStudent } from '../../src/marking/mark-student';
import { feedbackFor } from '../../src/reports/feedback';
import { toMarkdown } from '../../src/reports/markdown';
import { tinyAssignment } from '../course/tiny-course';
import { evidenceOf, rowOf, testsOf } from './facts';

const assignment = tinyAssignment(
  'levels: { design: [{ from: 0, description: Tangled. }, { from: 10, description: Tidy. }] }',
  'add,Adds,tests,70,,add,Try a minus.\nmine,Own tests,mutants,10\ndesign,Design,manual,20',
  {
    'grader/suites/sums/mutants/off-by-one/patch.yaml':
      'hint: What about zero?\nedits: [{ file: sums.ts, find: a + b, replace: a }]',
  },
);

function feedback(verdict: Partial<Verdict>, level: 'marks' | 'names' | 'full', name = 'Ann') {
  const [failed] = testsOf({ add: 'n' });
  const evidence: Evidence = evidenceOf(
    {},
    {
      tests: [{ ...failed, verdict: { ...failed.verdict, ...verdict } as Verdict, output: 'SECRET output' }],
      mutants: {
        validTests: 0,
        invalidTests: [{ file: 'test/a.test.ts', titles: ['my guess'], reason: 'fails-on-alternative' }],
        mutants: [{ name: 'off-by-one' }],
      },
    },
  );
  const comments = new Map([
    ['design', 'Good names.'],
    ['', 'Well done.'],
  ]);
  const mark = markStudent(assignment, {
    evidence,
    rows: [rowOf({ design: '12' }, { comments })],
    overrides: [],
  });
  return toMarkdown(feedbackFor(assignment, { id: 's', name, mark, evidence }, level));
}

const leaky: Partial<Verdict> = {
  cause: 'threw',
  message: 'SECRET message',
  at: { file: 'src/sums.ts', line: 2 },
  call: { name: 'add', args: [{ text: 'SECRET argument' }] },
  expected: { text: 'SECRET expected' },
  actual: { text: 'SECRET actual' },
};

test("under names, a student sees the test, the kind of failure, their line and the hint, and nothing of the code's", () => {
  const text = feedback(leaky, 'names');
  expect(text).toContain('add > add 1: threw an error (src/sums.ts:2)');
  expect(text).toContain('Hint: Try a minus.');
  expect(text).not.toContain('SECRET');
});

test("under marks, a student sees no test's name, but still their marker's words", () => {
  const text = feedback(leaky, 'marks');
  expect(text).not.toMatch(/SECRET|add 1|Try a minus|zero/);
  expect(text).toMatch(
    /Mark: 12 out of 100[^]*> Well done\.[^]*Work at this level: Tidy\.[^]*> Good names\./,
  );
});

test('under full, a student sees the call, the values and what was printed', () => {
  const text = feedback(leaky, 'full');
  for (const part of [
    'add(SECRET argument)',
    'SECRET message',
    'SECRET expected',
    'SECRET actual',
    'SECRET output',
  ]) {
    expect(text).toContain(part);
  }
});

test('grids are drawn side by side, with the differing cells marked', () => {
  const grid = (...rows: string[]) => ({ text: '', grid: rows.map((row) => [...row]) });
  expect(feedback({ expected: grid('xo.', '.ox'), actual: grid('xo.', '.xx') }, 'full')).toContain(
    ['Expected     Actual', ' x  o  .      x  o  .', ' . [o] x      . [x] x'].join('\n'),
  );
});

test.each([
  ['"ab\ncd"', '"ab\ncd "', 'line 2, column 3: expected the end of the text, and found a space'],
  ['"ab\\ncd"', '"ab\\r\\ncd"', 'line 1, column 3: expected a line break, and found a carriage return'],
  ['"cat"', '"cаt"', 'line 1, column 2: expected "a", and found "а" (U+0430)'],
])('where %j and %j look alike, the differing character is named', (expected, actual, message) => {
  expect(feedback({ expected: { text: expected }, actual: { text: actual } }, 'full')).toContain(message);
});

test("feedback on a student's tests names the invalid ones, and hints at each fault missed", () => {
  expect(feedback({}, 'names')).toMatch(/my guess: fails on another correct solution[^]*- What about zero\?/);
});

test('whatever a student writes stays text in the Markdown', () => {
  const hostile = '<img src=x> ![a](b) [c](d) *e* _f_ `g` &lt;\n# h\n```\n<b>i</b>\x1b[2J';
  const text = feedback({ message: hostile }, 'full', hostile);
  const page = new MarkdownIt({ html: true }).render(text);
  expect(page).not.toMatch(/<(img|a|b|em)\b/);
  expect(page.match(/<h1>/g)).toHaveLength(1);
  expect(page).toContain('&lt;img src=x&gt; ![a](b) [c](d) *e* _f_ `g` &amp;lt; # h');
  expect(text).not.toContain('\x1b');
});

test.each([
  ['', {}, '39 of 78 so far, with 22 marks still to be given.\n', 0],
  ['interview: all', {}, '39 of 78 so far, with 22 marks still to be given. The interview', 1],
  ['interview: all', { design: '20' }, '59 of 100 so far. The interview', 1],
  ['sitting: { name: resit, cap: 40 }', {}, 'to be given. This is before any ceiling', 0],
])(
  'pending feedback gives a subtotal, and names an interview once: %j %j',
  (settings, cells, said, times) => {
    const marked = tinyAssignment(settings, 'add,Adds,tests,78,,add\ndesign,Design,manual,22');
    const evidence = evidenceOf({ add: 'yn' });
    const mark = markStudent(marked, { evidence, rows: [rowOf(cells)], overrides: [] });
    const text = toMarkdown(feedbackFor(marked, { id: 's', name: 'Ann', mark, evidence }));
    expect(text).toContain(said);
    expect(text.match(/interview has not been marked/g) ?? []).toHaveLength(times);
  },
);
