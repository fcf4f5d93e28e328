import { classMistakes } from '../../src/reports/class-mistakes';
import { markEvidence } from '../../src/marking/mark-student';
import { feedbackFor } from '../../src/reports/feedback';
import { mistakesView } from '../../src/reports/html/mistakes-view';
import { html } from '../../src/reports/html/html';
import { toMarkdown } from '../../src/reports/markdown';
import { tinyAssignment } from '../course/tiny-course';
import { evidenceOf } from '../marking/facts';

const spec = `# Sums

### Rule 1: carrying

Carry the ten, as in
[the picture](#below).

\`\`\`
  19

+  1
\`\`\`

### Rule 2: shouting

Use capitals.
`;
const assignment = tinyAssignment('', 'add,Adds,tests,50,,add,Carry.\nshout,Shouts,tests,50,,shout,Louder.', {
  'specs/sums/README.md': spec,
});
const place = (owner: string, line = 2) => ({
  file: 'src/sums.ts',
  line,
  owner,
  quoted: ['one', 'two', 'three'],
  quotedFrom: 1,
});

function failing(causes, extras = []) {
  const { tests } = evidenceOf({ add: 'ny', shout: 'ny' });
  const detailed = tests.map((test, index) => ({
    ...test,
    titles: [test.titles[0], `rule ${index < 2 ? 1 : 2}: case ${index}`],
    verdict: index % 2 ? test.verdict : { ...test.verdict, at: { file: 'src/sums.ts', line: 9 } },
    ...extras[index],
  }));
  return { syntax: [], tests: detailed, diagnosis: { causes, calls: {} } };
}

function feedback(evidence) {
  const mark = markEvidence(assignment, evidence);
  const text = toMarkdown(feedbackFor(assignment, { id: 's', name: '', mark, evidence }, 'names'));
  return { text, start: /^## Start here\n([^]*?)^## /m.exec(text)[1], hints: text.match(/(?<=^Hint: ).*/gm) };
}

test('one bug gets one hint, beside its lines, and its other failures point to no other place', () => {
  const { text, start, hints } = feedback(
    failing([{ basis: 'repaired', tests: [0, 2], place: place('add') }]),
  );
  expect(hints).toEqual(['Carry.']);
  expect(start).toContain('Hint: Carry.');
  expect(text).toMatch(/## Shouts: 25 of 50\n\nSee Start here\.\n\n- shout > rule 2: case 2: wrong result\n/);
});

test('where the cause is only a guess, the other failures keep their hints and their places', () => {
  const { text, hints } = feedback(failing([{ basis: 'guess', tests: [0, 2], place: place('add') }]));
  expect(hints).toEqual(['Carry.', 'Louder.']);
  expect(text).toContain('case 2: wrong result (src/sums.ts:9)');
});

test('a rule is quoted with its diagram, and without the next rule or a dead link', () => {
  const { start } = feedback(failing([{ basis: 'likely', tests: [0, 2], place: place('add') }]));
  expect(start).toMatch(
    /Rule 1: [^]*Carry the ten, as in the picture\.\n>\n> ```text\n> {3}19\n>\n> \+ {2}1\n> ```/,
  );
  expect(start).not.toContain('capitals');
});

test('with no place to name, a student still starts with a test, its rule and a hint', () => {
  const { start } = feedback(failing([{ basis: 'unknown', tests: [2, 0] }]));
  expect(start).toMatch(/^\n2 tests failed\.[^]*none is named[^]*Hint: Louder[^]*Use capitals/);
});

test("a misspelt export and the student's own calls of it are one cause", () => {
  const slip = (kind, line) => ({
    slip: { kind, name: 'add', other: 'Add', at: { file: 'src/sums.ts', line, text: '' } },
  });
  const causes = [
    { basis: 'reported', tests: [0], missing: 'add', place: place('Add', 1) },
    { basis: 'likely', tests: [2], place: place('shout', 3) },
  ];
  const { text, start } = feedback(
    failing(causes, [slip('misspelt-export', 1), {}, slip('misspelt-name', 3)]),
  );
  expect(start).toContain('2 failed tests were traced to 1 cause');
  expect(text).not.toContain('Did you mean');
});

test('in the class report, stubs take one line, after the slips', () => {
  const stubs = (at: number) =>
    failing([0, 2].map((test) => ({ basis: 'unchanged', tests: [test], place: place(`stub${at}${test}`) })));
  const slip = failing([{ basis: 'repaired', tests: [0], place: place('add') }]);
  const students = [stubs(1), stubs(1), stubs(2), slip].map((evidence, at) => ({ id: `s${at}`, evidence }));
  const result: any = { assignment, students };
  expect(classMistakes(result)[0]).toMatchObject({ isUnwritten: true, studentIds: ['s0', 's1'] });
  const summaries = html`${mistakesView(result, (id) => id)}`.markup.match(/<summary>[^]*?<\/summary>/g);
  expect(summaries.map((each) => each.replace(/<.*?>/g, '').replace(/\s+/g, ' ').trim())).toEqual([
    '1 student: add &gt; rule 1: case 0 (25 marks lost)',
    '3 students left some code unwritten (150 marks lost)',
  ]);
});
