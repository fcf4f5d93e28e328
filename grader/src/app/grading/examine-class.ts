import type { Assignment } from '../../course/assignment';
import { suiteFolder } from '../../course/suite-names';
import type { Files } from '../../basics/files';
import { debug } from '../../basics/debug';
import { InputError } from '../../basics/input-error';
import { oneLine } from '../../basics/terminal-text';
import { count } from '../../basics/words';
import type { Submission } from '../../intake/submission';
import { schemeFaults } from '../../marking/check-scheme';
import { fullTitle, voidingOf } from '../../marking/voided';
import { safeOutcome } from '../../reports/feedback/failure';
import type { Examiner, Outcome, Survey } from '../../runner/examiner';
import { withExaminer } from '../with-examiner';
import type { CheckedOptions } from './grade-options';

const mostFaultsShown = 20;

function solutionFaults({ id, policy, materials }: Assignment, { tests }: Survey): string[] {
  const failed = tests.filter((test) => test.verdict.kind !== 'passed' && !voidingOf(test, policy.voided));
  if (failed.length === 0) return [];
  const lines = failed.map(({ verdict, ...test }) => {
    const detail = verdict.kind === 'failed' ? `: ${oneLine(verdict.message, 300)}` : '';
    return `${suiteFolder(materials)}${test.file}: "${fullTitle(test)}": ${safeOutcome(verdict)}${detail}`;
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
      : [...schemeFaults(assignment, survey.tests), ...solutionFaults(assignment, survey)];
  if (faults.length > 0)
    throw new InputError([...faults.slice(0, mostFaultsShown), 'Nothing was graded.'].join('\n'));
}

type Watcher = Pick<CheckedOptions, 'onProgress' | 'signal'>;

/**
 * The outcome for each student who handed in readable work, by id. It closes the examiner.
 * @param onSound Called once the assignment has passed its checks, before any submission runs.
 */
export function examineClass(
  examiner: Examiner,
  assignment: Assignment,
  submissions: readonly Submission[],
  watcher: Watcher,
  onSound?: () => void,
): Promise<Map<string, Outcome>> {
  return withExaminer(examiner, watcher.signal, async () => {
    const { title } = assignment;
    watcher.onProgress?.({ kind: 'started', title, students: submissions.length, sandbox: examiner.layers });
    await requireSoundAssignment(examiner, assignment);
    onSound?.();
    return examineEach(
      examiner,
      assignment,
      submissions.filter(({ state }) => state === 'received'),
      watcher,
    );
  });
}

/** A group's work is examined once. */
async function examineEach(
  examiner: Examiner,
  assignment: Assignment,
  received: readonly Submission[],
  { onProgress, signal }: Watcher,
): Promise<Map<string, Outcome>> {
  let progress = { kind: 'examining' as const, done: 0, total: received.length, cached: 0 };
  onProgress?.(progress);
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
      signal?.throwIfAborted();
      const isCached = outcome.kind === 'examined' && outcome.cached;
      debug(
        `${id}: ${outcome.kind === 'error' ? outcome.message : isCached ? 'from the cache' : 'examined'}`,
      );
      progress = { ...progress, done: progress.done + 1, cached: progress.cached + Number(isCached) };
      onProgress?.(progress);
      return [id, outcome];
    }),
  );
  return new Map(outcomes);
}
