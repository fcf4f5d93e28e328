import fc from 'fast-check';
import { linesJustAbove } from '../../src/marking/borderlines';
import { schemeFaults } from '../../src/marking/check-scheme';
import { markEvidence, markStudent } from '../../src/marking/mark-student';
import { explanationOf } from '../../src/reports/explanation';
import { toPlainText } from '../../src/reports/plain-text';
import { markFrom } from '../term/arithmetic';
import { tinyAssignment } from '../course/tiny-course';
import { evidenceOf, findingsOf, rowOf, testsOf } from './facts';

const cells = (mark: ReturnType<typeof markEvidence>) => mark.criteria.map(({ marks }) => marks);

describe('the arithmetic', () => {
  test('is exact, and rounded once', () => {
    const thirds = tinyAssignment('', 'a,A,tests,10,,a\nb,B,tests,10,,b\nc,C,tests,10,,c');
    const mark = markEvidence(thirds, evidenceOf({ a: 'ynn', b: 'ynn', c: 'ynn' }));
    expect([...cells(mark), mark.mark]).toEqual([3.33, 3.33, 3.33, 10]);
    // In floating point, 2.01 / 2 is just under 1.005.
    expect(markEvidence(tinyAssignment('', 'a,A,tests,2.01'), evidenceOf({ a: 'yn' })).mark).toBe(1.01);
  });

  test('never rounds a failed test up to full marks', () => {
    const mark = markEvidence(tinyAssignment('', 'a,A,tests,1'), evidenceOf({ a: `n${'y'.repeat(999)}` }));
    expect([...cells(mark), mark.raw, mark.mark]).toEqual([0.99, 0.99, 0.99]);
  });

  test('gives the grade of the rounded mark, by percentage', () => {
    const gradeOf = (bands: string, marks: number, total: number) => {
      const assignment = tinyAssignment(`bands: ${bands}`, `a,A,tests,${total}`);
      const overrides = [{ criterion: 'a', marks, reason: 'r' }];
      return markStudent(assignment, { evidence: evidenceOf({ a: 'n' }), rows: [], overrides }).grade;
    };
    expect([69.994, 69.995, 0, 100].map((marks) => gradeOf('edinburgh', marks, 100))).toEqual([
      'B',
      'A3',
      'H',
      'A1',
    ]);
    expect([9.99, 10, 16].map((marks) => gradeOf('monash', marks, 20))).toEqual(['N', 'P', 'HD']);
    expect(gradeOf('[{ grade: No, from: 0 }, { grade: Yes, from: 57 }]', 57, 100)).toBe('Yes');
  });

  test('adds rescaled marks up to exactly 100', () => {
    const assignment = tinyAssignment('variants: [v]', 'a,A,tests,10,,a\nb,B,manual,10\nc,C,tests,10,,c,,v');
    const facts = { evidence: evidenceOf({ a: 'y', c: 'y' }), rows: [rowOf({ b: '33.33' })], overrides: [] };
    expect(markStudent(assignment, facts).mark).toBe(100);
  });
});

describe('the automatic criteria', () => {
  const assignment = tinyAssignment(
    'structure: [{ id: classes, minClasses: 3, cap: 39 }]',
    'a,A,tests,40\nt,T,types,10\nl,L,lint,20\nc,C,coverage,10\nm,M,mutants,12,,a\ns,S,structure,8,,classes',
    { 'grader/suites/sums/mutants/a1/sums.ts': '' },
  );
  const caughtBy = { file: 'test/a.test.ts', titles: ['mine'] };
  const checks = (met: boolean) => ({
    types: findingsOf('TS1', 'TS2'),
    lint: findingsOf(...Array(9).fill('no-var'), 'eqeqeq'),
    coverage: {
      tests: [],
      statements: { covered: 5, total: 6 },
      branches: { covered: 1, total: 4 },
      uncovered: {},
    },
    mutants: {
      validTests: 1,
      invalidTests: [],
      mutants: [{ name: 'a1', caughtBy }, { name: 'a2' }, { name: 'a3' }, { name: 'b', caughtBy }],
    },
    structure: [{ id: 'classes', met, summary: '2 classes are used.', findings: [] }],
  });

  test('follow their formulas', () => {
    expect(cells(markEvidence(assignment, evidenceOf({ a: 'ynnn' }, checks(true))))).toEqual([
      10, 6, 14, 6, 4, 8,
    ]);
  });

  test('give nothing for types, lint, coverage or structure until a quarter of the tests pass', () => {
    expect(cells(markEvidence(assignment, evidenceOf({ a: 'ynnnn' }, checks(true))))).toEqual([
      8, 0, 0, 0, 4, 0,
    ]);
  });

  test('cap the mark when a structure rule says so', () => {
    const mark = markEvidence(assignment, evidenceOf({ a: 'y' }, checks(false)));
    expect(mark).toMatchObject({ raw: 70, ceiling: 39, mark: 39 });
    expect(mark.caps[0].liftedBy).toContain('2 classes are used.');
  });

  test('never read absent evidence as a zero', () => {
    expect(() => markEvidence(assignment, evidenceOf({ a: 'y' }))).toThrow('gave no evidence');
  });

  test('note a rescued declaration', () => {
    const syntax = [{ file: 'src/sums.ts', line: 5, message: "')' expected.", rescued: 'shout' }];
    const { notes } = markEvidence(assignment, evidenceOf({ a: 'y' }, { ...checks(true), syntax }));
    expect(notes).toEqual([
      'Syntax error at src/sums.ts:5; shout was left out and the rest of the file was rescued.',
    ]);
  });
});

describe('tiers', () => {
  const tiers =
    'tiers: [{ id: low, ceiling: 49 }, { id: mid, ceiling: 69 }, { id: top, ceiling: 100 }]\nbands: edinburgh';
  const rows = 'a,A,tests,25,low,a\nb,B,tests,20,mid,b\nc,C,tests,10,top,c\nd,D,tests,45,,d';
  const assignment = tinyAssignment(tiers, rows);
  const markOf = (a: string, b: string, c: string) =>
    markEvidence(assignment, evidenceOf({ a, b, c, d: 'y' }));

  test.each([
    ['nothing at all', 'nnnnn', 'nnnnn', 'n', 49, 45],
    ['only the lowest', 'yyyyy', 'nnnnn', 'n', 49, 49],
    ['exactly enough of the lowest, and a little of the next', 'yyyyn', 'ynnnn', 'n', 69, 69],
    ['the top on a broken lowest', 'yyynn', 'yyyyy', 'y', 49, 49],
    ['the top on an unfulfilled middle', 'yyyyy', 'yyynn', 'y', 69, 69],
    ['all three', 'yyyyn', 'yyyyn', 'y', 100, 91],
  ])('work that has %s', (_, a, b, c, ceiling, mark) =>
    expect(markOf(a, b, c)).toMatchObject({ ceiling, mark }),
  );

  test('say what would have lifted the ceiling', () => {
    expect(markOf('yyynn', 'nnnnn', 'n').caps[0].liftedBy).toBe(
      'With 20 of the 25 marks in the low tier (this work has 15) and some marks in the mid tier, it would have risen to 69.',
    );
  });

  test('show moderators who is one test from a higher ceiling, or just under a grade', () => {
    const lines = (a: string) => {
      const facts = { evidence: evidenceOf({ a, b: 'ynnnn', c: 'n', d: 'y' }), rows: [], overrides: [] };
      return linesJustAbove(assignment, markStudent(assignment, facts), facts);
    };
    expect(lines('yyynn')).toEqual([
      '1 short of grade C',
      'one more test in a would lift the ceiling from 49 to 69, and the mark to 69',
    ]);
    expect(lines('yynnn')).toEqual(['1 short of grade C']);
  });

  test("give way to the instructor's own ceiling, which a sitting's cap does not", () => {
    const facts = {
      evidence: evidenceOf({ a: 'n', b: 'y', c: 'y', d: 'y' }),
      rows: [],
      overrides: [{ criterion: 'ceiling', marks: 69, reason: 'r' }],
    };
    expect(markStudent(assignment, facts).mark).toBe(69);
    expect(markStudent(tinyAssignment(`${tiers}\nsitting: { name: resit, cap: 40 }`, rows), facts).mark).toBe(
      40,
    );
  });
});

describe('a voided test', () => {
  const voiding = (test: string, marks = 'shared') =>
    tinyAssignment(`voided: [{ test: ${test}, reason: Unfair, marks: ${marks} }]`);
  const evidence = evidenceOf({ add: 'ynn', shout: 'y' });

  test('has its marks shared among the rest of its criterion, or given to everybody', () => {
    expect(cells(markEvidence(voiding('add > add 3'), evidence))).toEqual([30, 40]);
    expect(cells(markEvidence(voiding('add 3', 'given'), evidence))).toEqual([40, 40]);
  });

  test('must name one test, and leave its criterion another', () => {
    expect(schemeFaults(voiding('add > ad 3'), evidence.tests!)).toEqual([
      expect.stringMatching(/yaml:2: no hidden test is called .* Did you mean/),
    ]);
    expect(schemeFaults(voiding('shout 1'), evidence.tests!)).toEqual([
      expect.stringContaining('scheme.csv:3: every test of "shout" is voided'),
    ]);
  });
});

describe('for any scheme and any results', () => {
  const base = tinyAssignment(
    `tiers: [{ id: low, ceiling: 49 }, { id: mid, ceiling: 69 }, { id: top, ceiling: 100 }]
interview: all
timezone: UTC
deadline: 2027-03-12 12:00
late: { marksPerDay: 2.5, zeroAfterDays: 6 }
voided: [{ test: a 1, reason: r }, { test: b 1, reason: r, marks: given }]`,
    'a,A,tests,20,low,a\nb,B,tests,20,mid,b\nc,C,tests,20,top,c\nt,T,types,20,low\nm,M,manual,20',
  );
  const cases = fc.record({
    hundredths: fc.array(fc.integer({ min: 1, max: 5000 }), { minLength: 5, maxLength: 5 }),
    shares: fc.array(fc.integer({ min: 0, max: 10 }), { minLength: 4, maxLength: 4 }),
    verdicts: fc.array(fc.stringMatching(/^[yn]{2,7}$/), { minLength: 3, maxLength: 3 }),
    errors: fc.nat(7),
    interview: fc.nat(100),
    hoursLate: fc.integer({ min: -100, max: 160 }),
  });
  const holds = (
    check: (
      markWith: (mended?: number) => ReturnType<typeof markStudent>,
      tests: number,
      total: number,
    ) => void,
  ) =>
    fc.assert(
      fc.property(cases, ({ hundredths, shares, verdicts: [a, b, c], errors, interview, hoursLate }) => {
        const total = hundredths.reduce((sum, each) => sum + each) / 100;
        const scheme = base.scheme.map((row, index) => ({
          ...row,
          marks: hundredths[index] / 100,
          weight: hundredths[index] / 100,
        }));
        const tiers = base.policy.tiers.map((tier, index) => ({ ...tier, fulfilledAt: shares[index] / 10 }));
        const assignment = {
          ...base,
          scheme,
          total,
          policy: { ...base.policy, tiers, qualifyAt: shares[3] / 10 },
        };
        const tests = testsOf({ a, b, c });
        const markWith = (mended = -1) =>
          markStudent(assignment, {
            evidence: {
              syntax: [],
              tests: tests.map((test, index) =>
                index === mended ? { ...test, verdict: { kind: 'passed' } } : test,
              ),
              types: findingsOf(...Array(errors).fill('TS1')),
            },
            rows: [rowOf({ m: String(hundredths[4] / 100), interview: String(interview) })],
            overrides: [],
            submittedAt: base.policy.deadline! + hoursLate * 3_600_000,
          });
        check(markWith, tests.length, total);
      }),
      { seed: 4, numRuns: 150 },
    );

  test('a mark lies between 0 and its ceiling', () =>
    holds((markWith, _, total) => {
      const { mark, ceiling } = markWith();
      expect(mark).toBeGreaterThanOrEqual(0);
      expect(mark).toBeLessThanOrEqual(ceiling!);
      expect(ceiling).toBeLessThanOrEqual(total);
    }));

  test('the arithmetic that explain prints gives it', () =>
    holds((markWith) => {
      const fingerprints = { work: 'w', suites: 's', settings: 's' };
      const student = { id: 's', name: '', aliases: [], remarks: [], fingerprints, mark: markWith() };
      const printed = toPlainText(explanationOf(student, { assignment: base } as any, []));
      expect(Math.abs(markFrom(printed) - student.mark.mark!)).toBeLessThan(0.0101);
    }));

  test('passing one more test never lowers it', () =>
    holds((markWith, tests) => {
      const lowest = Math.min(...Array.from({ length: tests }, (_, index) => markWith(index).mark!));
      expect(lowest).toBeGreaterThanOrEqual(markWith().mark!);
    }));
});

test('work that ends the process in every test is pointed out to the instructor', () => {
  const tests = evidenceOf({ add: 'nn', shout: 'n' }).tests!.map((test) => ({
    ...test,
    verdict: { kind: 'failed', cause: 'exited', message: 'process.exit(0)' } as const,
  }));
  const facts = { evidence: { syntax: [], tests }, rows: [], overrides: [] };
  expect(markStudent(tinyAssignment(''), facts).attention).toEqual([
    'No hidden test could run the code. One slip may have cost every mark.',
  ]);
});
