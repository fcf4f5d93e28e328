import { csvText } from '../basics/csv-text';
import type { Assignment } from '../course/assignment';
import type { StudentResult } from '../store/class-result';

/** For the instructor. A grader's error can quote anything, so its text stays in the summary and results.json. */
function notesOf({ mark, remarks }: StudentResult): string {
  const attention = mark.status === 'error' ? [] : mark.attention;
  return [...new Set([...attention, ...mark.notes, ...remarks])].join(' ').replace(/\s+/g, ' ');
}

export function marksCsv({
  assignment,
  students,
}: {
  assignment: Pick<Assignment, 'scheme'>;
  students: readonly StudentResult[];
}): string {
  const ids = assignment.scheme.map(({ id }) => id);
  const rows = students.map((student) => {
    const { status, criteria, raw, ceiling, latePenalty, mark, grade } = student.mark;
    const cells = ids.map((id) => criteria.find((criterion) => criterion.id === id)?.marks);
    return [
      student.id,
      student.name,
      status,
      ...cells,
      raw,
      ceiling,
      latePenalty,
      mark,
      grade,
      notesOf(student),
    ];
  });
  return csvText([
    ['student_id', 'name', 'status', ...ids, 'raw', 'ceiling', 'late_penalty', 'mark', 'grade', 'notes'],
    ...rows,
  ]);
}
