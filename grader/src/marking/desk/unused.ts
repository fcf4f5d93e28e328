import { count, listOf } from '../../basics/words';
import type { Assignment } from '../../course/assignment';
import { markedColumns } from '../../course/sheets';
import type { DeskBook } from './desk-book';

/** A sentence for each kind of thing that was done at the desk and no longer has a place in the class or the scheme. */
export function unusedAtDesk(
  desk: DeskBook,
  assignment: Assignment,
  isInClass: (id: string) => boolean,
): string[] {
  const students = [...desk.students];
  const strays = students.filter(
    (id) => !isInClass(id) && desk.judgementsOf(id).length + desk.rulingsOf(id).length > 0,
  );
  const known = new Set(['', ...markedColumns(assignment)]);
  const judged = students.flatMap((id) => desk.judgementsOf(id).flat());
  const gone = new Set(
    judged.flatMap((act) => ('criterion' in act && !known.has(act.criterion) ? act.criterion : [])),
  );
  return [
    strays.length > 0 &&
      `The desk has marks or rulings for ${count(strays.length, 'student')} who ${strays.length > 1 ? 'are' : 'is'} not in the class (${listOf(strays.slice(0, 8))}). They are not used.`,
    gone.size > 0 &&
      `The desk has marks or comments for ${listOf([...gone])}, which people no longer mark. They are not used.`,
  ].filter((sentence) => sentence !== false);
}
