import type { Evidence } from '../checks/evidence';
import type { Assignment } from '../course/assignment';
import type { Policy } from '../course/policy';
import type { Criterion } from '../course/scheme';
import { Exact } from './exact';
import { formulaOf, passing, worthOf } from './formulas';
import { tellingTests } from './waived';

/** Evidence that lacks a check is the grader's fault, so it must not be read as a zero. */
function present<T>(part: T | undefined, criterion: Criterion): T {
  if (part === undefined)
    throw new Error(`The ${criterion.kind} check gave no evidence for "${criterion.id}".`);
  return part;
}

/** Why a criterion that an empty program would satisfy does not count yet, if it does not. */
function unqualified(criterion: Criterion, evidence: Evidence, policy: Policy): string | undefined {
  if (policy.qualifyAt === 0) return undefined;
  const fair = tellingTests(present(evidence.tests, criterion), policy);
  const needed = Exact.of(policy.qualifyAt).times(fair.length);
  if (!Exact.of(passing(fair)).isLessThan(needed)) return undefined;
  return `This counts once ${Exact.of(policy.qualifyAt).times(100)}% of the hidden tests pass, and ${passing(fair)} of ${fair.length} did`;
}

/** The marks that the evidence gives for one criterion, and the arithmetic. */
export function automaticMarks(
  criterion: Criterion,
  assignment: Assignment,
  evidence: Evidence,
): { marks: Exact; step: string } {
  const { kind } = criterion;
  if (kind === 'manual') throw new Error(`"${criterion.id}" is marked by a person.`);
  const formula = formulaOf(kind);
  const worth = worthOf(criterion, assignment);
  const share = formula.share(present(evidence[kind], criterion), criterion, assignment);
  present(share.of || undefined, criterion);
  const barred = formula.mustQualify ? unqualified(criterion, evidence, assignment.policy) : undefined;
  if (barred !== undefined) return { marks: Exact.zero, step: `${barred}: ${worth} × 0 = 0` };
  const marks = worth.times(share.earned).over(share.of);
  return { marks, step: `${share.because}: ${worth} × ${share.earned}/${share.of} = ${marks.stated()}` };
}
