import type { SheetRow } from '../../src/course/sheets';
import { markStudent } from '../../src/marking/mark-student';
import { studentPage } from '../../src/reports/html/student-page';
import { tinyAssignment } from '../course/tiny-course';
import { evidenceOf, rowOf } from './facts';

const assignment = tinyAssignment('', 'code,Code,tests,80\ndesign,Design,manual,20');
const mark = (...rows: SheetRow[]) =>
  markStudent(assignment, { evidence: evidenceOf({ a: 'y' }), rows, overrides: [] });
const said = (role: SheetRow['role'], marker: string, design: string, text?: string) =>
  rowOf(
    { design },
    {
      role,
      marker,
      comments: new Map(
        text
          ? [
              ['design', text],
              ['', `${text} overall`],
            ]
          : [],
      ),
    },
  );
const [ann, bo] = [said('first', 'Ann', '16', 'Elegant'), said('second', 'Bo', '10', 'Tangled')];

test.each([
  ["the first marker's", said('agreed', 'agreed', '16'), 'Elegant'],
  ["the second marker's", said('agreed', 'agreed', '10'), 'Tangled'],
  ['a third, with its own comment', said('agreed', 'agreed', '13', 'Fair'), 'Fair'],
])(
  "when the agreed mark is %s, the student's comments match it and staff see them all",
  (_, agreed, text) => {
    const result = mark(ann, bo, agreed);
    expect([result.criteria[1].comment, result.comments, result.attention]).toEqual([
      text,
      [`${text} overall`],
      [],
    ]);
    const student: any = { id: 's', name: '', mark: result, remarks: [] };
    const page = studentPage({ assignment, student, attention: [], pairs: [], links: {} as any });
    for (const each of ['Elegant', 'Tangled', 'Elegant overall', 'Tangled overall'])
      expect(page).toContain(`${each}<`);
  },
);

test('when the agreed mark fits no comment, the student gets none and staff are asked for one', () => {
  const result = mark(ann, bo, said('agreed', 'agreed', '13'));
  expect(result).toMatchObject({ mark: 93, comments: [] });
  expect(result.criteria[1]).toMatchObject({
    comment: undefined,
    unsentComments: [{ marker: 'Ann' }, { marker: 'Bo' }],
  });
  expect(result.attention[0]).toContain('No comment on design was written for the agreed mark');
});

test("a second marker's comment is kept for staff when the two marks are the same", () => {
  expect(mark(ann, said('second', 'Bo', '16', 'Agreed, just')).criteria[1]).toMatchObject({
    comment: 'Elegant',
    unsentComments: [{ role: 'second', marker: 'Bo', text: 'Agreed, just' }],
  });
});

test("two copies of a marker's sheet with different comments are pointed out", () => {
  expect(mark(ann, { ...said('first', 'Ann', '16', 'Neat'), file: 'a.xlsx' }).attention[0]).toContain(
    'a.csv:2 and a.xlsx:2: Ann has different comments on design',
  );
});
