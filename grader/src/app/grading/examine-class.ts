import type { Assignment } from '../../course/assignment';
import type { Files } from '../../basics/files';
import { InputError } from '../../basics/input-error';
import { oneLine } from '../../basics/terminal-text';
import { count } from '../../basics/words';
import type { Submission } from '../../intake/submission';
import { repeatedTitles, schemeFaults } from '../../marking/check-scheme';
import { fullTitle, voidingOf } from '../../marking/voided';
import { safeOutcome } from '../../reports/feedback/failure';
import type { Examiner, Outcome, Survey } from '../../runner/examiner';
import type { Output } from './grade-options';
import { ProgressBar } from '../../cli/progress-bar';

const mostFaultsShown = 20;

function solutionFaults({ id, policy }: Assignment, { tests }: Survey): string[] {
  const failed = tests.filter((test) => test.verdict.kind !== 'passed' && !voidingOf(test, policy.voided));
  if (failed.length === 0) return [];
  const lines = failed.map(({ verdict, ...test }) => {
    const detail = verdict.kind === 'failed' ? `: ${oneLine(verdict.message, 300)}` : '';
    return `grader/suites/${id}/${test.file}: "${fullTitle(test)}": ${safeOutcome(verdict)}${detail}`;
  });
  return [
    `The solution in solution/${id} fails ${count(failed.length, 'hidden test')}. Mend the solution or the suite.`,
    ...lines,
  ];
}

/** A fault in the assignment is never the students' loss, so it stops the run before any of their work is examined. */
async function requireSoundAssignment(examiner: Examiner, assignment: Assignment): Promise<void> {
  const survey = await examiner.survey(assignment.materials);
  const faults =
    survey.faults.length > 0
      ? survey.faults
      : [
          ...schemeFaults(assignment, survey.tests),
          ...repeatedTitles(assignment, survey.tests),
          ...solutionFaults(assignment, survey),
        ];
  if (faults.length > 0)
    throw new InputError([...faults.slice(0, mostFaultsShown), 'Nothing was graded.'].join('\n'));
}

/** The outcome for each student who handed in readable work, by id. A group's work is examined once. */
export async function examineClass(
  examiner: Examiner,
  assignment: Assignment,
  submissions: readonly Submission[],
  output: Output,
): Promise<Map<string, Outcome>> {
  output.write('Checking the solution against the hidden suites.\n');
  await requireSoundAssignment(examiner, assignment);
  const received = submissions.filter(({ state }) => state === 'received');
  const progress = new ProgressBar(output, received.length);
  const begun = new Map<Files, Promise<Outcome>>();
  const examine = async (files: Files): Promise<Outcome> => {
    try {
      return await examiner.examine(assignment.materials, files);
    } catch (error) {
      // An unreachable queue is the instructor's to mend. Anything else costs only this student's turn.
      if (error instanceof InputError) throw error;
      return { kind: 'error', message: error instanceof Error ? error.message : String(error) };
    }
  };
  const outcomes = await Promise.all(
    received.map(async ({ id, files }): Promise<[string, Outcome]> => {
      const pending = begun.get(files) ?? examine(files);
      begun.set(files, pending);
      const outcome = await pending;
      progress.advance(outcome.kind === 'examined' && outcome.cached);
      return [id, outcome];
    }),
  );
  progress.finish();
  return new Map(outcomes);
}
