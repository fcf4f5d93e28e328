import type { Assignment } from '../../course/assignment';
import { count } from '../../basics/words';
import type { Mark } from '../../marking/mark';
import { markSubmission } from '../../marking/mark-submission';
import type { StudentResult } from '../../store/class-result';
import type { StudentCopy } from '../../store/desk/class-copy';
import { courseFingerprints } from '../../store/fingerprints';
import { markAgain } from '../judging/marked-class';
import type { Inputs } from './read-inputs';

function differs(kept: Mark, now: Mark): boolean {
  return kept.mark !== now.mark || JSON.stringify(kept.lineComments) !== JSON.stringify(now.lineComments);
}

/** The students whose results `--student` keeps, but whom grading the whole class might mark otherwise. */
export function outOfDate(
  assignment: Assignment,
  kept: readonly StudentResult[],
  { intake, cases, desk }: Inputs,
  copies: ReadonlyMap<string, StudentCopy>,
): string[] {
  const { suites, settings } = courseFingerprints(assignment);
  const submissions = new Map(intake.submissions.map((submission) => [submission.id, submission]));
  const isOutOfDate = (student: StudentResult): boolean => {
    const { id, fingerprints, evidence, mark, marker } = student;
    if (fingerprints.suites !== suites || fingerprints.settings !== settings) return true;
    const [submission, facts, copy] = [submissions.get(id), cases.get(id), copies.get(id)];
    if (submission === undefined || facts === undefined || submission.state === 'missing')
      return (
        copy !== undefined && differs(mark, markAgain(assignment, copy, student, desk.addTo(copy.facts, id)))
      );
    if (facts.fingerprint !== fingerprints.work) return true;
    const outcome = evidence && ({ kind: 'examined', evidence, cached: true } as const);
    return (
      outcome !== undefined &&
      differs(mark, markSubmission(assignment, submission, { ...facts, marker }, outcome).mark)
    );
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
