import fc from 'fast-check';
import { DeskBook } from '../../src/marking/desk/desk-book';
import { markStudent, type Case } from '../../src/marking/mark-student';
import { tinyAssignment } from '../course/tiny-course';
import { evidenceOf, rowOf } from './facts';

const scheme = 'code,Code,tests,80\ndesign,Design,manual,20';
const rubric = (marks = -3) =>
  `rubric: { design: [{ id: long, text: Long, marks: ${marks} }, { text: Neat, marks: 1.5 }] }\n`;
const judged = { student: 's', fingerprint: 'now', role: 'first', by: 'Ann', criterion: 'design' };
const value = (given: number | null, more = {}) => ({ ...judged, kind: 'value', value: given, ...more });
const item = (id: string, applied = true, more = {}) => ({
  ...judged,
  kind: 'item',
  item: id,
  applied,
  ...more,
});
const second = { role: 'second', by: 'Bo' };

/** The tests earn 60. */
function markWith(settings: string) {
  const assignment = tinyAssignment(settings, scheme);
  return (acts: object[], facts: Partial<Case> = {}) => {
    const book = new DeskBook(
      assignment,
      acts.map((act, index) => ({ ...act, number: index + 1, time: 0 })) as any,
    );
    const fromTables = {
      evidence: evidenceOf({ a: 'yyyn' }),
      fingerprint: 'now',
      rows: [],
      overrides: [],
      ...facts,
    };
    return markStudent(assignment, book.addTo(fromTables, 's'));
  };
}
const mark = markWith(rubric());

describe('a rubric', () => {
  test('gives no mark until the marker has chosen something, nor once they take it back', () => {
    for (const acts of [[], [item('long'), item('long', false)], [value(5), value(null)]])
      expect(mark(acts)).toMatchObject({ status: 'pending', awaiting: ['design'] });
  });

  test('gives the last typed mark, or else full marks, with the items that are still applied, within the range', () => {
    const act = fc.oneof(
      fc.option(fc.integer({ min: 0, max: 20 })).map((given) => value(given)),
      fc.tuple(fc.constantFrom('long', 'Neat'), fc.boolean()).map(([id, applied]) => item(id, applied)),
    );
    fc.assert(
      fc.property(fc.array(act), (acts: any[]) => {
        const typed = acts.findLast(({ kind }) => kind === 'value')?.value ?? undefined;
        const [long, neat] = ['long', 'Neat'].map((id) => acts.findLast((each) => each.item === id)?.applied);
        const design = Math.min(20, Math.max(0, (typed ?? 20) - (long ? 3 : 0) + (neat ? 1.5 : 0)));
        expect(mark(acts).mark).toBe(typed === undefined && !long && !neat ? undefined : 60 + design);
      }),
      { seed: 16 },
    );
  });

  test('whose items all add starts from nothing, and an item added while marking does not change that', () => {
    const added = { kind: 'rubric-item', criterion: 'design', item: 'new', text: 'Messy', marks: -1 };
    expect(markWith(rubric(4))([item('long'), added]).mark).toBe(64);
  });

  test('has an item as the desk changed it, until the course changes it again', () => {
    const changed = {
      kind: 'rubric-item',
      criterion: 'design',
      item: 'long',
      text: 'Long',
      marks: -5,
      inCourse: { text: 'Long', marks: -3 },
    };
    expect(mark([item('long'), changed]).mark).toBe(75);
    expect(markWith(rubric(-1))([item('long'), changed]).mark).toBe(79);
  });

  test('holds a mark whose item the course has dropped', () => {
    expect(markWith('')([item('long')])).toMatchObject({
      status: 'pending',
      attention: [expect.stringContaining('the desk: the item "long" was applied')],
    });
  });

  test.each([
    ['rubric: { code: [{ text: A, marks: 1 }] }', 'no manual criterion "code"'],
    ['rubric: { design: [{ text: A, marks: -21 }] }', 'has only 20 marks'],
    ['rubric: { design: [{ text: A, marks: 1 }, { text: A, marks: 2 }] }', 'twice'],
  ])('is refused if it reads %s', (settings, why) => expect(() => markWith(`${settings}\n`)).toThrow(why));
});

describe('two marks', () => {
  const tolerance = { kind: 'tolerance', marks: 0.3 };

  test("within the tolerance leave the first marker's, and beyond it are pending", () => {
    expect(mark([value(10.4, second), value(10.1), tolerance]).mark).toBe(70.1);
    expect(mark([value(10.5, second), value(10.1), tolerance]).status).toBe('pending');
    expect(markWith('moderation: { tolerance: 1 }\n')([value(11, second), value(10)]).mark).toBe(70);
  });

  test('from a worksheet and the desk are pending if they differ at all', () => {
    const rows = (design: string) => ({ rows: [rowOf({ design }, { marker: 'Ann' })] });
    expect(mark([value(10), tolerance], rows('10')).mark).toBe(70);
    expect(mark([value(10), tolerance], rows('10.1'))).toMatchObject({
      status: 'pending',
      attention: [expect.stringContaining('10.1 from Ann (a.csv:2) and 10 from Ann (the desk)')],
    });
  });

  test('show the student the items of the one that was chosen', () => {
    const acts = [item('long'), value(10, second), item('Neat', true, second)];
    const itemsAt = (given: number) =>
      mark([...acts, value(given, { role: 'agreed', by: undefined })]).criteria[1].items;
    expect([17, 11.5, 14].map((given) => itemsAt(given)?.map(({ text }) => text))).toEqual([
      ['Long'],
      ['Neat'],
      undefined,
    ]);
  });
});

describe("the instructor's rulings", () => {
  const scaling = { kind: 'scaling', marker: 'Ann', factor: 1.25, reason: 'Harsh' };
  const override = { kind: 'override', student: 's', criterion: 'design', marks: 8, reason: 'Appeal' };
  const adjustment = { kind: 'adjustment', student: 's', marks: 10, reason: 'Bad handout' };

  test("scale one marker's own marks, at the desk or in a worksheet, up to full marks and before any override", () => {
    expect(mark([value(12), scaling]).mark).toBe(75);
    expect(mark([value(19), scaling]).mark).toBe(80);
    expect(mark([scaling], { rows: [rowOf({ design: '12' })], marker: 'Ann' }).mark).toBe(75);
    expect(mark([value(12, { by: 'Bo' }), scaling]).mark).toBe(72);
    expect(mark([value(12), value(13, { role: 'agreed', by: undefined }), scaling]).mark).toBe(73);
    expect(mark([value(12), scaling, override]).mark).toBe(68);
  });

  test('adjust a mark before its ceiling and its lateness', () => {
    const late = markWith(
      'deadline: 2027-03-12 12:00 UTC\nlate: { marksPerDay: 5 }\nsitting: { name: resit, cap: 75 }\n',
    );
    const submittedAt = Date.UTC(2027, 2, 13);
    expect(late([value(10), adjustment], { submittedAt })).toMatchObject({ raw: 70, mark: 70 });
    expect(
      late([value(10), adjustment, { kind: 'extension', student: 's', until: 'waived', reason: '' }], {
        submittedAt,
      }).mark,
    ).toBe(75);
    expect(mark([value(10), adjustment, { ...adjustment, marks: null }]).mark).toBe(70);
  });

  test('hold a mark if a table says otherwise, or the scheme has changed under them', () => {
    const overrides = [{ criterion: 'design', marks: 9, reason: 'Other', file: 'overrides.csv', line: 2 }];
    expect(mark([override], { overrides })).toMatchObject({
      status: 'pending',
      attention: ['overrides.csv:2: this override differs from the one at the desk. Keep one.'],
    });
    for (const changed of [{ criterion: 'gone' }, { marks: 21 }])
      expect(mark([value(10), { ...override, ...changed }]).status).toBe('pending');
  });
});

test('what was said of work that has since changed is held, and somebody is told', () => {
  const comment = {
    ...judged,
    kind: 'line-comment',
    comment: 'c',
    place: { file: 'a.ts', from: 1, to: 1 },
    text: 'Hm',
  };
  expect(mark([value(10), comment]).lineComments).toEqual([{ file: 'a.ts', from: 1, to: 1, text: 'Hm' }]);
  expect(mark([value(10), comment], { fingerprint: 'later' })).toMatchObject({
    status: 'pending',
    lineComments: undefined,
    attention: [
      expect.stringContaining('work that has since changed'),
      expect.stringContaining('1 comment was made'),
    ],
  });
});
