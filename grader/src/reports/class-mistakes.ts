import { testKey } from '../checks/evidence';
import { Exact } from '../marking/exact';
import { fullTitle } from '../marking/voided';
import type { ClassResult, StudentResult } from '../store/class-result';
import { causesByCost, type CostedCause } from './feedback/costed-causes';
import { isStub, symptomOf } from './feedback/start-here';

export interface Instance {
  readonly student: StudentResult;
  readonly cause: CostedCause;
}

/** A cause that students share. */
export interface Mistake {
  readonly title: string;
  /** Whether it is work that was not begun, which tells a teacher less than a slip does. */
  readonly isUnwritten: boolean;
  readonly studentIds: readonly string[];
  /** What it cost all of them together. */
  readonly marks: number;
  readonly example: Instance;
}

/** The surest first. */
const BASES = ['reported', 'repaired', 'loop', 'unchanged', 'likely', 'guess', 'unknown'];

/** Students' code differs, so a slip is known by the test that shows it most directly, and not by its place. */
function describe(cause: CostedCause): { key: string; title: string } {
  const [lead] = cause.failures;
  const symptom = symptomOf(cause);
  if (isStub(cause)) {
    const title = `${cause.place?.owner || lead.titles[0]} is not written yet`;
    return { key: title, title };
  }
  if (cause.basis === 'reported') return { key: symptom, title: symptom };
  const title = lead.verdict.kind === 'stopped' ? `${fullTitle(lead)}: ${symptom}` : fullTitle(lead);
  return { key: `${lead.verdict.kind} ${testKey(lead)}`, title };
}

/** The class's causes of failure. The one that most students share is first, and then the dearest. */
export function classMistakes({
  assignment,
  students,
}: Pick<ClassResult, 'assignment' | 'students'>): Mistake[] {
  const groups = new Map<string, { title: string; instances: Instance[] }>();
  for (const student of students) {
    for (const cause of student.evidence ? causesByCost(assignment, student.evidence) : []) {
      const { key, title } = describe(cause);
      if (!groups.has(key)) groups.set(key, { title, instances: [] });
      groups.get(key)?.instances.push({ student, cause });
    }
  }
  return [...groups.values()]
    .map(({ title, instances }) => ({
      title,
      isUnwritten: isStub(instances[0].cause),
      studentIds: [...new Set(instances.map(({ student }) => student.id))],
      marks: Exact.sum(instances.map(({ cause }) => cause.marks)).rounded(),
      example: instances.toSorted((a, b) => BASES.indexOf(a.cause.basis) - BASES.indexOf(b.cause.basis))[0],
    }))
    .sort((a, b) => b.studentIds.length - a.studentIds.length || b.marks - a.marks);
}
