import path from 'node:path';
import type { GradeOptions } from '../../src/app';
import { gradeClass } from '../../src/app/grading/grade-class';
import { exitStatus } from '../../src/cli/grade';
import { progressView } from '../../src/cli/progress-view';
import { summaryOf } from '../../src/cli/summary';
import type { Examiner, ExaminerOptions } from '../../src/runner/examiner';
import { openExaminer } from '../../src/runner/open-examiner';
import { schemeFile, schemeHeader, solution, tinyCourse } from '../course/tiny-course';
import { scratchFolder, writeFiles } from '../support/scratch';

export const noNegatives = solution.replace('a + b', 'Math.abs(a + b)');
export const withDesign = { [schemeFile]: `${schemeHeader}all,Works,tests,80\ndesign,Design,manual,20\n` };

/** One real examiner, with its cache, serves every run, since starting one is most of the cost. */
export let real: Examiner;
beforeAll(async () => (real = await openExaminer({ jobs: 1, cacheFolder: scratchFolder() })));
afterAll(() => real.close());

/** Runs `grade` on the shared examiner, and gives what the command would print. */
export async function gradeWarm(
  options: GradeOptions,
  examine: Examiner['examine'] = (...job) => real.examine(...job),
  isTTY = false,
  seen = { examined: 0, options: {} as ExaminerOptions },
) {
  let printed = '';
  const onProgress = progressView({ isTTY, write: (text) => (printed += text) });
  const result = await gradeClass({ onProgress, ...options }, async (examinerOptions = {}) => {
    seen.options = examinerOptions;
    return {
      layers: real.layers,
      survey: (materials) => real.survey(materials),
      examine: (...job) => (seen.examined++, examine(...job)),
      close: async () => undefined,
    };
  });
  return { status: exitStatus(result), printed: printed + summaryOf(result), result };
}

export function classOf(work: Record<string, string>, courseFiles: Record<string, string> = {}) {
  const [course, submissions, home] = [tinyCourse(courseFiles), scratchFolder(), scratchFolder()];
  const out = path.join(home, 'out');
  const handIn = (id: string, text: string) => writeFiles(submissions, { [`${id}/src/sums.ts`]: text });
  Object.entries(work).forEach(([id, text]) => handIn(id, text));
  const seen = { examined: 0, options: {} as ExaminerOptions };
  const grade = (options: GradeOptions = {}, examine?: Examiner['examine'], isTTY = false) =>
    gradeWarm({ course, submissions, out, ...options }, examine, isTTY, seen);
  const table = (name: string, text: string) => (writeFiles(home, { [name]: text }), path.join(home, name));
  return { course, submissions, out, seen, grade, handIn, table };
}
