import type { Assignment } from '../../course/assignment';
import type { Mark } from '../../marking/mark';
import type { StudentResult } from '../../store/class-result';
import { feedbackFor } from '../../reports/feedback';
import { toMarkdown } from '../../reports/markdown';

/** As much of Gradescope's results.json as Playmark writes. */
export interface GradescopeResults {
  /** Without it, Gradescope records that the autograder failed, and gives no score. */
  readonly score?: number;
  readonly output: string;
  readonly output_format: 'md';
  /** What `grade` printed is for staff only. */
  readonly stdout_visibility: 'hidden';
  readonly tests?: readonly {
    readonly name: string;
    readonly score: number;
    readonly max_score: number;
    readonly status: 'passed' | 'failed';
    readonly output: string;
  }[];
}

const FORM = { output_format: 'md', stdout_visibility: 'hidden' } as const;

export function gradescopeResults(
  assignment: Assignment | undefined,
  student: StudentResult | undefined,
): GradescopeResults {
  if (assignment === undefined || student === undefined || student.mark.status === 'error') {
    return {
      ...FORM,
      output:
        'The grader failed. That is no fault of yours, and costs you nothing. Please tell your instructor.',
    };
  }
  const { mark } = student;
  if (mark.status === 'pending' && mark.latePenalty === undefined) {
    return {
      ...FORM,
      output:
        'There is no score yet, because it is not clear how late this work is. Please tell your instructor.',
    };
  }
  const tests = mark.criteria.flatMap(({ kind, title, marks, outOf, full, working }) =>
    kind === 'manual'
      ? []
      : [
          {
            name: title,
            score: marks ?? 0,
            max_score: outOf,
            status: full ? 'passed' : 'failed',
            output: working.join('. '),
          } as const,
        ],
  );
  return {
    ...FORM,
    score: mark.mark ?? automaticScore(mark),
    output: toMarkdown(feedbackFor(assignment, student)),
    tests,
  };
}

/** Manual criteria are marked in Gradescope's own rubric, which adds them to this. */
function automaticScore({ criteria, caps, latePenalty = 0 }: Mark): number {
  const sum = criteria.reduce((total, { marks }) => total + (marks ?? 0), 0);
  const capped = Math.min(sum, ...caps.map(({ marks }) => marks));
  return Math.max(0, Math.round((capped - latePenalty) * 100) / 100);
}
