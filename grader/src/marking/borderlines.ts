import type { Assignment } from '../course/assignment';
import { selectedTests } from '../course/scheme';
import { Exact } from './exact';
import type { Mark } from './mark';
import { markStudent, percentageOf, type Case } from './mark-student';
import { voidingOf } from './voided';

function gradeLines({ policy, total }: Assignment, mark: number): string[] {
  const percentage = percentageOf(mark, total);
  const names = new Map(policy.bands.map(({ from, grade }) => [from, `grade ${grade}`]));
  if (policy.passMark !== undefined) names.set(policy.passMark, 'a pass');
  return [...names]
    .filter(
      ([from]) => percentage.isLessThan(from) && !percentage.plus(policy.moderation.near).isLessThan(from),
    )
    .map(([from, name]) => `${Exact.of(from).times(total).over(100).minus(mark).rounded()} short of ${name}`);
}

/** Marks the student again with one more test passing, to see whether the ceiling moves. */
function tierLines(assignment: Assignment, mark: Mark, facts: Case): string[] {
  const { evidence } = facts;
  const tests = evidence?.tests ?? [];
  if (evidence === undefined || mark.caps[0]?.source !== 'tier') return [];
  // A tier that is merely not begun is no borderline, so only those that fall short are tried.
  const short = mark.tiers.find(({ fulfilled }) => !fulfilled);
  for (const criterion of assignment.scheme.filter(({ tier }) => tier !== undefined && tier === short?.id)) {
    const selected = new Set(selectedTests(criterion, tests));
    const failed = tests.findIndex(
      (test) =>
        test.verdict.kind !== 'passed' && selected.has(test) && !voidingOf(test, assignment.policy.voided),
    );
    if (failed < 0) continue;
    const mended = tests.with(failed, { ...tests[failed], verdict: { kind: 'passed' } });
    const lifted = markStudent(assignment, { ...facts, evidence: { ...evidence, tests: mended } });
    if ((lifted.ceiling ?? 0) > (mark.ceiling ?? Infinity)) {
      const effect = lifted.mark === undefined ? '' : `, and the mark to ${lifted.mark}`;
      return [
        `one more test in ${criterion.id} would lift the ceiling from ${mark.ceiling} to ${lifted.ceiling}${effect}`,
      ];
    }
  }
  return [];
}

/** The pass, band and tier lines that a student is just under. */
export function linesJustAbove(assignment: Assignment, mark: Mark, facts: Case): string[] {
  return [
    ...(mark.mark === undefined ? [] : gradeLines(assignment, mark.mark)),
    ...tierLines(assignment, mark, facts),
  ];
}
