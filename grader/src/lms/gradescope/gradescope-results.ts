import type { Assignment } from '../../course/assignment';
import { VISIBILITIES, type Visibility } from '../../course/policy';
import type { Mark } from '../../marking/mark';
import type { StudentResult } from '../../store/class-result';
import { paragraph, type Page } from '../../reports/blocks';
import { feedbackFor } from '../../reports/feedback';
import { toMarkdown } from '../../reports/markdown';

interface Test {
  readonly name: string;
  readonly score?: number;
  readonly max_score?: number;
  readonly status?: 'passed' | 'failed';
  readonly output: string;
  readonly output_format?: 'md';
  readonly visibility: Visibility;
}

/** As much of Gradescope's results.json as Playmark writes. It must have a `score` or `tests`. */
export interface GradescopeResults {
  readonly score?: number;
  readonly output: string;
  readonly output_format: 'md';
  readonly visibility: Visibility;
  /** What `grade` printed is for staff only. */
  readonly stdout_visibility: 'hidden';
  readonly tests: readonly Test[];
}

/** A message that gives nothing away, and that the student needs at once. */
function notice(output: string): GradescopeResults {
  return { output, output_format: 'md', visibility: 'visible', stdout_visibility: 'hidden', tests: [] };
}

export function gradescopeResults(
  assignment: Assignment | undefined,
  student: StudentResult | undefined,
): GradescopeResults {
  if (assignment === undefined || student === undefined || student.mark.status === 'error')
    return notice(
      'The grader failed. That is no fault of yours, and costs you nothing. Please tell your instructor.',
    );
  const { mark } = student;
  if (mark.status === 'pending' && mark.latePenalty === undefined)
    return notice(
      'There is no score yet, because a person must look at this work. Please tell your instructor.',
    );
  const page = feedbackFor(assignment, student);
  const score = mark.mark ?? automaticScore(mark);
  if (mark.criteria.length === 0) return { ...notice(toMarkdown(page)), score };

  const { visibility = 'visible', criteria = [] } = assignment.policy.gradescope ?? {};
  const visibilities = new Map(criteria);
  const tests = mark.criteria
    .filter(({ kind }) => kind !== 'manual')
    .map(({ id, title, marks, outOf, full, working }): Test => ({
      name: title,
      score: marks ?? 0,
      max_score: outOf,
      status: full ? 'passed' : 'failed',
      output: working.join('. '),
      visibility: visibilities.get(id) ?? visibility,
    }));
  const inUse = [visibility, ...tests.map((test) => test.visibility)];
  const latest = VISIBILITIES.findLast((each) => inUse.includes(each)) ?? visibility;
  if (latest === 'visible') return { ...notice(toMarkdown(page)), score, tests };

  // The feedback tells of every criterion, so it waits for the last of them. Until then, each row shows its own part.
  // Start here waits too, so those parts are made without diagnosis, and keep their hints.
  const evidence = student.evidence && { ...student.evidence, diagnosis: undefined };
  const undiagnosed = feedbackFor(assignment, { ...student, evidence });
  return {
    ...notice('Your work has been marked. Some results may be held back until later.'),
    score,
    visibility,
    tests: [
      ...tests.map((test) => withOwnFeedback(test, undiagnosed)),
      {
        name: 'Feedback',
        score: 0,
        max_score: 0,
        output: toMarkdown(page),
        output_format: 'md',
        visibility: latest,
      },
    ],
  };
}

function withOwnFeedback(test: Test, { blocks }: Page): Test {
  const headings = blocks.flatMap((block, index) =>
    block.kind === 'heading' && block.level === 2 ? { title: block.text, index } : [],
  );
  const title = `${test.name}: ${test.score} of ${test.max_score}`;
  const own = headings.filter((heading) => heading.title === title);
  // Two criteria with one heading cannot be told apart, and the other may be hidden.
  if (own.length !== 1) return test;
  const end = headings.find(({ index }) => index > own[0].index)?.index;
  return {
    ...test,
    output: toMarkdown({
      title,
      blocks: [...blocks.slice(own[0].index + 1, end), paragraph(`${test.output}.`)],
    }),
    output_format: 'md',
  };
}

/** Manual criteria are marked in Gradescope's own rubric, which adds them to this. */
function automaticScore({ criteria, caps, latePenalty = 0 }: Mark): number {
  const sum = criteria.reduce((total, { marks }) => total + (marks ?? 0), 0);
  const capped = Math.min(sum, ...caps.map(({ marks }) => marks));
  return Math.max(0, Math.round((capped - latePenalty) * 100) / 100);
}
