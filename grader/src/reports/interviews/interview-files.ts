import { compareText } from '../../basics/words';
import type { Assignment } from '../../course/assignment';
import type { Submission } from '../../intake/submission';
import type { ClassResult } from '../../store/class-result';
import type { ReportFile } from '../../store/run-writer';
import type { Team } from '../../store/worksheets';
import { stamper } from '../stamp';
import { packsOf } from '../tutors/packs';
import { interviewsPage, type Interviewee } from './interview-page';

export const INTERVIEWS_PAGE = 'interviews.html';

export function asksQuestions({ materials }: Assignment): boolean {
  return materials.checks.includes('interview');
}

/** The whole class's questions, and in each marker's pack those of their own students. */
export function* interviewFiles(
  { assignment, students }: ClassResult,
  scripts: readonly Submission[],
  team: Team | undefined,
): Generator<ReportFile> {
  if (!asksQuestions(assignment)) return;
  const stampOf = stamper(assignment.title);
  const work = new Map(scripts.filter(({ state }) => state === 'received').map((one) => [one.id, one]));
  const results = new Map(students.map((student) => [student.id, student]));
  const intervieweeOf = (id: string): Interviewee => {
    const { label, name } = team?.workOf(id) ?? { label: id, name: work.get(id)?.name ?? '' };
    return { label, name, files: work.get(id)?.files ?? {}, interview: results.get(id)?.evidence?.interview };
  };
  const pageOf = (path: string, ids: readonly string[]): ReportFile => {
    // In the order of ids, codes could be matched to the class list.
    const interviewees = ids.map(intervieweeOf).sort((a, b) => compareText(a.label, b.label));
    const stamp = stampOf(interviewees.map(stampOf));
    return { path, stamp, draw: () => interviewsPage(assignment.title, interviewees) };
  };

  yield pageOf(INTERVIEWS_PAGE, [...work.keys()]);
  for (const { folder, first, second } of team ? packsOf(team) : [])
    yield pageOf(`${folder}/${INTERVIEWS_PAGE}`, [...first, ...second]);
}
