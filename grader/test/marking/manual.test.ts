import type { SheetRow } from '../../src/course/sheets';
import { markStudent, type Case } from '../../src/marking/mark-student';
import { StudentDirectory } from '../../src/marking/student-directory';
import { tinyAssignment } from '../course/tiny-course';
import { evidenceOf, rowOf } from './facts';

const scheme = 'code,Code,tests,80\ndesign,Design,manual,20';
const markWith = (settings: string) => {
  const assignment = tinyAssignment(settings, scheme);
  return (rows: SheetRow[], overrides: Case['overrides'] = []) =>
    markStudent(assignment, { evidence: evidenceOf({ a: 'yyyn' }), fingerprint: 'now', rows, overrides });
};

describe('a manual mark', () => {
  const mark = markWith('');

  test.each([
    ['15.5', 75.5],
    ['15,5', 75.5],
    ['15/20', 75],
    ['0', 60],
  ])('may be typed as %s', (design, total) => {
    expect(mark([rowOf({ design })]).mark).toBe(total);
  });

  test('that is blank is pending, never 0', () => {
    expect(mark([rowOf({ design: '' })])).toMatchObject({
      status: 'pending',
      mark: undefined,
      awaiting: ['design'],
      attention: [],
    });
  });

  test.each(['21', '-1', '1O', '15/25', 'absent', '75%'])(
    'of %s is pending, with the file and line',
    (design) => {
      expect(mark([rowOf({ design })])).toMatchObject({
        status: 'pending',
        attention: [`a.csv:2: design must be a number from 0 to 20, and not "${design}".`],
      });
    },
  );

  test('that was given to earlier work counts no more, and nor does its comment', () => {
    const old = rowOf({ design: '20' }, { fingerprint: 'before', comments: new Map([['', 'Old']]) });
    expect(mark([old])).toMatchObject({
      status: 'pending',
      attention: [expect.stringMatching(/^a.csv:2: .* since changed/)],
    });
    expect(mark([old, rowOf({ design: '10' }, { fingerprint: 'now' })])).toMatchObject({
      mark: 70,
      comments: [],
      attention: [],
    });
  });

  test('that differs from another is pending and names both, until one is agreed', () => {
    const rows = [
      rowOf({ design: '10' }, { marker: 'Ann' }),
      rowOf({ design: '14' }, { marker: 'Bo', file: 'b.csv', role: 'second' }),
    ];
    expect(mark(rows).attention[0]).toContain('10 from Ann (a.csv:2) and 14 from Bo (b.csv:2)');
    expect(mark(rows).status).toBe('pending');
    expect(mark([...rows, rowOf({ design: '12' }, { role: 'agreed' })]).mark).toBe(72);
    expect(mark([rows[0], rowOf({ design: '10,0' })]).mark).toBe(70);
  });

  test('gives way to an override, whose reason is in the notes', () => {
    expect(
      mark([rowOf({ design: 'oops' })], [{ criterion: 'design', marks: 9, reason: 'Appeal' }]),
    ).toMatchObject({
      mark: 69,
      notes: ['Override: design set to 9 (Appeal).'],
    });
  });
});

describe('an interview', () => {
  const [whole, each] = [markWith('interview: all'), markWith('interview: each')];

  test('keeps a share of everything, after overrides', () => {
    expect(whole([rowOf({ design: '20', interview: '50%' })]).mark).toBe(40);
    expect(
      whole([rowOf({ design: '20', interview: '50' })], [{ criterion: 'code', marks: 80, reason: 'r' }]).mark,
    ).toBe(50);
  });

  test('keeps a share of each criterion', () => {
    const { criteria, mark } = each([rowOf({ design: '20', interview_code: '90', interview_design: '25' })]);
    expect([...criteria.map(({ marks }) => marks), mark]).toEqual([54, 5, 59]);
  });

  test('gives 0 to a student who was absent', () => {
    expect(each([rowOf({ design: '20', interview_code: 'Absent', interview_design: '' })])).toMatchObject({
      status: 'graded',
      mark: 0,
    });
  });

  test.each(['', '101', '0.8'])('of %j is pending', (interview) => {
    expect(whole([rowOf({ design: '20', interview })])).toMatchObject({ status: 'pending', raw: undefined });
  });
});

test('a typed id finds its student through a spreadsheet, but never the wrong one', () => {
  const directory = new StudentDirectory([
    { id: '00123', aliases: ['Ann@example.edu', 'shared'] },
    { id: 'bo', aliases: ['shared'] },
    { id: 'Bo', aliases: [] },
  ]);
  const typed = ['123', 'ann@example.edu', 'Bo', 'BO', 'shared', 'constructor'];
  expect(typed.map((id) => directory.find(id))).toEqual([
    '00123',
    '00123',
    'Bo',
    undefined,
    undefined,
    undefined,
  ]);
});
