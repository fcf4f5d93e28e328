import { openExaminer } from '../runner/open-examiner';
import { paintFor } from './paint';
import type { StudentProject } from './project';

/** `check` on the real terminal, the same in a handout and in a course. */
export async function runCheck(
  project: StudentProject,
  options: { watch?: boolean; hint?: boolean; all?: boolean },
): Promise<void> {
  const examiner = await openExaminer({ jobs: 1 });
  try {
    if (options.watch) {
      const { watch } = await import('./watch');
      await watch(examiner, project, { input: process.stdin, output: process.stdout });
    } else {
      const { checkOnce } = await import('./check');
      const { columns, rows } = process.stdout;
      const window = columns && rows ? { columns, rows: options.all ? Infinity : rows } : undefined;
      console.log(
        await checkOnce(examiner, project, {
          paint: paintFor(process.stdout),
          showHint: !!options.hint,
          window,
        }),
      );
    }
  } finally {
    await examiner.close();
  }
}
