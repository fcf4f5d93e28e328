import type { Assignment } from '../../course/assignment';
import type { Submission } from '../../intake/submission';
import type { Allocation } from '../../marking/allocate';
import type { Case } from '../../marking/mark-student';
import { markSubmission } from '../../marking/mark-submission';
import type { Outcome } from '../../runner/examiner';
import type { StudentResult } from '../../store/class-result';
import { courseFingerprints } from '../../store/fingerprints';

export function markClass(
  assignment: Assignment,
  submissions: readonly Submission[],
  cases: ReadonlyMap<string, Case>,
  outcomes: ReadonlyMap<string, Outcome>,
  markers?: Allocation,
): StudentResult[] {
  const course = courseFingerprints(assignment);
  return submissions.map((submission) => {
    const { id, name, aliases, submittedAt, notes, reason } = submission;
    const marker = markers?.get(id) || undefined;
    const facts: Case = { rows: [], overrides: [], ...cases.get(id), marker };
    return {
      id,
      name,
      aliases,
      submittedAt,
      marker,
      fingerprints: { work: facts.fingerprint ?? '', ...course },
      remarks: reason === undefined ? notes : [reason, ...notes],
      ...markSubmission(assignment, submission, facts, outcomes.get(id)),
    };
  });
}
