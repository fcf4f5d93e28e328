import { InputError } from '../../basics/input-error';
import { shownPath } from '../../basics/paths';
import type { Assignment } from '../../course/assignment';
import type { Mark } from '../../marking/mark';
import type { Case } from '../../marking/mark-student';
import { markSubmission } from '../../marking/mark-submission';
import type { StudentResult } from '../../store/class-result';
import { readClassCopy, type StudentCopy } from '../../store/desk/class-copy';
import { isSameWork } from '../../store/fingerprints';
import { outFiles } from '../../store/out-folder';
import { requireResults, type ResultsHead } from '../../store/results-file';
import { fingerprint } from '../../basics/file-name';
import { compareText } from '../../basics/words';

export interface Student extends StudentCopy {
  /** What stands for them in an address. It is made from the label, so it gives nobody away. */
  readonly key: string;
  /** As the last run left it. */
  readonly result: StudentResult;
}

/** The class as the last run of `grade` left it. */
export interface MarkedClass {
  readonly head: ResultsHead;
  readonly assignment: Assignment;
  /** In the order of their labels. */
  readonly students: readonly Student[];
  /** The ids of those whose result is of work that the folder has no copy of. */
  readonly uncopied: readonly string[];
}

export function readMarkedClass(out: string): MarkedClass {
  const results: StudentResult[] = [];
  const head = requireResults(outFiles(out).results, (student) => results.push(student));
  const copy = readClassCopy(out);
  if (copy === undefined) {
    const why = 'this folder has no copy of the work for the desk to show. Run grade once more to make one.';
    throw InputError.at(shownPath(out), undefined, why);
  }
  const copies = new Map(copy.students.map((student) => [student.id, student]));
  const [students, uncopied]: [Student[], string[]] = [[], []];
  for (const result of results) {
    const found = copies.get(result.id);
    if (found && isSameWork(result.fingerprints.work, found.facts.fingerprint))
      students.push({ ...found, key: fingerprint(found.label), result });
    else uncopied.push(result.id);
  }
  students.sort((a, b) => compareText(a.label, b.label));
  return { head, assignment: copy.assignment, students, uncopied };
}

/** What `grade` would now make of a student's stored evidence. */
export function markAgain(
  assignment: Assignment,
  { intake }: StudentCopy,
  { evidence, mark }: StudentResult,
  facts: Case,
): Mark {
  if (mark.status === 'error') return mark;
  return markSubmission(assignment, intake, facts, evidence && { kind: 'examined', evidence, cached: true })
    .mark;
}
