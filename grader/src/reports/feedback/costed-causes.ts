import type { Cause } from '../../checks/diagnosis/evidence';
import type { Evidence, TestResult } from '../../checks/evidence';
import type { Assignment } from '../../course/assignment';
import { automaticMarks } from '../../marking/automatic';
import { Exact } from '../../marking/exact';
import { voidingOf } from '../../marking/voided';

export interface CostedCause extends Cause {
  /** Its tests, less the voided ones. The first shows it most directly. */
  readonly failures: readonly TestResult[];
  /** What passing them would add to the criteria, before any ceiling or penalty. */
  readonly marks: number;
}

/** Hundreds of tests may pass through each of many criteria, so only a student's worst causes are costed. */
const MOST_COSTED = 30;

/** Whether a test failed where the student's own code calls an export by the name that it should have had. */
export function usesMissing({ slip }: TestResult, missing: string | undefined): boolean {
  return missing !== undefined && slip?.kind === 'misspelt-name' && slip.name === missing;
}

/** A misspelt export also breaks the student's own calls of it, and is still one slip. */
function merged(causes: readonly Cause[], tests: readonly TestResult[]): Cause[] {
  const rootOf = (cause: Cause): Cause =>
    causes.find(
      ({ missing }) => cause.missing === undefined && usesMissing(tests[cause.tests[0]], missing),
    ) ?? cause;
  return causes
    .filter((cause) => rootOf(cause) === cause)
    .map((root) => {
      const followers =
        root.missing === undefined ? [] : causes.filter((cause) => cause !== root && rootOf(cause) === root);
      return { ...root, tests: [root, ...followers].flatMap((cause) => cause.tests) };
    });
}

/** The causes that cost marks, the dearest first. */
export function causesByCost(assignment: Assignment, evidence: Evidence): CostedCause[] {
  const { tests = [], diagnosis } = evidence;
  if (!diagnosis?.causes.length) return [];
  const criteria = assignment.scheme.filter(({ kind }) => kind === 'tests');
  const earned = (results: readonly TestResult[]): Exact =>
    Exact.sum(criteria.map((row) => automaticMarks(row, assignment, { ...evidence, tests: results }).marks));
  const now = earned(tests);
  return merged(diagnosis.causes, tests)
    .toSorted((a, b) => b.tests.length - a.tests.length)
    .slice(0, MOST_COSTED)
    .map((cause) => {
      const mended = tests.map((test, index): TestResult =>
        cause.tests.includes(index) ? { ...test, verdict: { kind: 'passed' } } : test,
      );
      const failures = cause.tests
        .map((index) => tests[index])
        .filter((test) => voidingOf(test, assignment.policy.voided) === undefined);
      return { ...cause, failures, marks: earned(mended).minus(now).rounded() };
    })
    .filter(({ marks, failures }) => marks > 0 && failures.length > 0)
    .sort((a, b) => b.marks - a.marks || a.tests[0] - b.tests[0]);
}
