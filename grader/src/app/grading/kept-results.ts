import type { Assignment } from '../../course/assignment';
import { count } from '../../basics/words';
import { markSubmission } from '../../marking/mark-submission';
import type { StudentResult } from '../../store/class-result';
import { courseFingerprints } from '../../store/fingerprints';
import type { Inputs } from './read-inputs';

/** The students whose results `--student` keeps, but whom grading the whole class might mark otherwise. */
export function outOfDate(
  assignment: Assignment,
  kept: readonly StudentResult[],
  { intake, cases }: Inputs,
): string[] {
  const { suites, settings } = courseFingerprints(assignment);
  const submissions = new Map(intake.submissions.map((submission) => [submission.id, submission]));
  const isOutOfDate = ({ id, fingerprints, evidence, mark }: StudentResult): boolean => {
    if (fingerprints.suites !== suites || fingerprints.settings !== settings) return true;
    const [submission, facts] = [submissions.get(id), cases.get(id)];
    if (submission === undefined || facts === undefined || submission.state === 'missing') return false;
    if (facts.fingerprint !== fingerprints.work) return true;
    const again =
      evidence && markSubmission(assignment, submission, facts, { kind: 'examined', evidence, cached: true });
    return again !== undefined && again.mark.mark !== mark.mark;
  };
  return kept.filter(isOutOfDate).map(({ id }) => id);
}

/** Whether the submissions lack the work of somebody whose result is kept, as a download of one late student's does. */
export function holdsOnlySome({ intake }: Inputs, kept: readonly StudentResult[]): boolean {
  const present = new Set(intake.submissions.filter(({ state }) => state !== 'missing').map(({ id }) => id));
  return kept.some(({ id, mark }) => mark.status !== 'missing' && !present.has(id));
}

export function outOfDateWarnings(ids: readonly string[]): string[] {
  if (ids.length === 0) return [];
  const who = `${count(ids.length, 'kept result is', 'kept results are')} out of date (${ids.length > 1 ? 'such as ' : ''}${ids[0]})`;
  return [`${who}: the work, a table, the suites or the settings have changed. Grade the whole class.`];
}
