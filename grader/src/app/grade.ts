import type { GradeOptions } from './grading/grade-options';
import type { GradeResult } from './grading/grade-result';
import { gradeClass } from './grading/grade-class';

/**
 * Marks a class, and writes the output folder, as `playmark grade` does.
 *
 * @example
 * const { students } = await grade({ submissions: 'download.zip', course: 'my-course', out: 'marking' });
 * for (const { id, status, mark } of students) console.log(id, mark ?? status);
 */
export function grade(options: GradeOptions = {}): Promise<GradeResult> {
  return gradeClass(options);
}
