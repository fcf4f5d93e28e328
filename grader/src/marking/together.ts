import { count, someOf } from '../basics/words';
import type { Evidence } from '../checks/evidence';
import type { Assignment } from '../course/assignment';
import { selectedTests } from '../course/scheme';
import { UNCONTAINED_MEANS } from '../sandbox/project-launch';

/** Which marks came from suites that ran in one process with the student's code. */
export interface TogetherMarks {
  readonly suites: readonly string[];
  /** The ids of the criteria that have any of their tests. */
  readonly criteria: readonly string[];
  /** What those tests are worth. */
  readonly marks: number;
  /** False if anybody's ran without bubblewrap. */
  readonly contained: boolean;
  /** All this, and what it does not promise, in sentences. */
  readonly text: readonly string[];
}

function some(names: readonly string[]): string {
  return someOf(names, 8, 6);
}

/** Nothing, if every suite ran apart. */
export function togetherMarks(
  { scheme, total }: Pick<Assignment, 'scheme' | 'total'>,
  students: readonly { readonly evidence?: Evidence }[],
): TogetherMarks | undefined {
  const lists = students.map(({ evidence }) => evidence?.tests ?? []);
  const tests = lists.find((list) => list.some(({ together }) => together));
  if (tests === undefined) return undefined;
  const rows = scheme.flatMap((row) => {
    const selected = selectedTests(row, tests);
    const share = selected.filter(({ together }) => together).length / selected.length;
    return share > 0 ? [{ id: row.id, marks: row.marks * share }] : [];
  });
  const suites = [...new Set(tests.filter(({ together }) => together).map(({ file }) => file))];
  const criteria = rows.map(({ id }) => id);
  const marks = Number(rows.reduce((sum, row) => sum + row.marks, 0).toFixed(2));
  const contained = !lists.some((list) => list.some(({ together }) => together === 'uncontained'));
  const text = [
    `${marks} of the ${total} marks (${some(criteria) || 'no criterion'}) come from ${count(suites.length, 'suite')} that ran together with the student's code: ${some(suites)}.`,
    'There, code can read the tests and could forge their results, and the clock is real. Known ways to forge are flagged; others would not be seen.',
    ...(contained ? [] : [`They ran uncontained. ${UNCONTAINED_MEANS}`]),
  ];
  return { suites, criteria, marks, contained, text };
}

/** A sentence for each kind of thing that screening found. */
export function forgerySigns(evidence: Evidence): string[] {
  const { screening = [] } = evidence;
  return [...new Set(screening.map(({ message }) => message))].map((message) => {
    const places = screening
      .filter((each) => each.message === message)
      .map(({ file, line }) => `${file}:${line}`);
    return `The code ${message} (${some(places)}). That could forge a result of the suites that run together, so a person should read it.`;
  });
}
