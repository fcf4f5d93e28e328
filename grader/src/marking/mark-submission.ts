import type { Evidence } from '../checks/evidence';
import type { Assignment } from '../course/assignment';
import type { Work } from '../intake/submission';
import type { Outcome } from '../runner/examiner';
import type { Mark } from './mark';
import { markStudent, unmarked, type Case } from './mark-student';
import { otherWorkDoubts } from './notes';

type Received = Pick<Work, 'state' | 'reason' | 'attention' | 'stubs' | 'otherWork'>;

function graderFault(message: string): Mark {
  const notes = ['The grader failed, so there is no mark yet. Grade again.'];
  return { ...unmarked('error', [`The grader failed: ${message}`]), notes };
}

/** Work that was not examined has no mark, unless the instructor has set every criterion. */
function markUnexamined(assignment: Assignment, submission: Received, facts: Case): Mark {
  const isSet = (id: string): boolean => facts.overrides.some(({ criterion }) => criterion === id);
  if (
    assignment.scheme.every(({ id, kind }) => kind === 'manual' || isSet(id)) &&
    facts.overrides.length > 0
  ) {
    return markStudent(assignment, facts);
  }
  const unused =
    facts.overrides.length > 0
      ? ['With no work to examine, overrides count only if they set every criterion.']
      : [];
  if (submission.state === 'missing') return unmarked('missing', unused);
  return unmarked('unreadable', [submission.reason ?? 'The work could not be read.', ...unused]);
}

/** Whatever goes wrong in marking one student gives that student `error`, and leaves the rest of the class alone. */
export function markSubmission(
  assignment: Assignment,
  submission: Received,
  facts: Case,
  outcome: Outcome | undefined,
): { mark: Mark; evidence?: Evidence } {
  const withIntake = (mark: Mark): Mark => ({
    ...mark,
    attention: [...mark.attention, ...submission.attention],
  });
  if (outcome?.kind === 'error') return { mark: withIntake(graderFault(outcome.message)) };
  try {
    if (outcome === undefined) return { mark: withIntake(markUnexamined(assignment, submission, facts)) };
    const { evidence } = outcome;
    const mark = markStudent(assignment, { ...facts, evidence });
    const attention = [...mark.attention, ...otherWorkDoubts(submission, mark, evidence)];
    return { mark: withIntake({ ...mark, attention }), evidence };
  } catch (error) {
    return { mark: withIntake(graderFault(error instanceof Error ? error.message : String(error))) };
  }
}
