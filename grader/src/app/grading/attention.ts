import { someOf } from '../../basics/words';
import type { Status } from '../../marking/mark';
import { wallClockDoubts } from '../../marking/notes';
import type { Attention, StudentResult } from '../../store/class-result';

const statuses: readonly Status[] = ['error', 'unreadable', 'pending', 'graded', 'missing'];

function namesOf(students: readonly StudentResult[]): string {
  const ids = students.map(({ id }) => id);
  return someOf(ids, 8, 6);
}

const MOST_GENERATOR_FAULTS = 3;

/** A generator that is broken changes no mark, but it takes examples out of the feedback. */
function exampleWarnings(students: readonly StudentResult[]): string[] {
  const faults = [...new Set(students.flatMap(({ evidence }) => evidence?.examples?.faults ?? []))];
  const unsearched = students.filter(
    ({ evidence }) =>
      evidence?.examples &&
      !evidence.examples.faults &&
      evidence.tests?.some(({ verdict }) => verdict.kind !== 'passed'),
  );
  const said = faults
    .slice(0, MOST_GENERATOR_FAULTS)
    .map((fault) => `Some feedback lacks an example. ${fault}`);
  if (unsearched.length > 0)
    said.push(`The search for an example did not finish for ${namesOf(unsearched)}.`);
  return said.map((text) => `${text} No mark is affected. Run verify to check the generators.`);
}

/** Who needs a person, the most pressing first. Plain blanks and absences take a line for the whole class. */
export function attentionIn(students: readonly StudentResult[], warnings: readonly string[]): Attention[] {
  const own = statuses.flatMap((status) =>
    students
      .filter(({ mark }) => mark.status === status)
      .flatMap(({ id, mark, evidence }) =>
        [...mark.attention, ...wallClockDoubts(evidence)].map((text) => ({ studentId: id, text })),
      ),
  );
  const waiting = students.filter(({ mark }) => mark.awaiting.length > 0);
  const missing = students.filter(({ mark }) => mark.status === 'missing');
  const general = [
    ...warnings,
    ...exampleWarnings(students),
    ...(waiting.length > 0 ? [`Marks are still to be entered in markers/ for ${namesOf(waiting)}.`] : []),
    ...(missing.length > 0 ? [`Nothing was handed in by ${namesOf(missing)}.`] : []),
  ];
  return [...general.map((text) => ({ text })), ...own];
}
