import { InputError } from '../basics/input-error';
import type { CheckOptions } from './check-options';
import { openOneOffExaminer } from './one-off-examiner';
import { paintFor } from './paint';
import type { StudentProject } from './project';

/** `check` on the real terminal, the same in a handout and in a course. */
export async function runCheck(
  openProject: () => Promise<StudentProject>,
  options: CheckOptions,
): Promise<void> {
  const { name } = options;
  if (options.mutate && (options.watch || options.hint))
    throw new InputError('--mutate runs once, and has no hint. Leave out --watch and --hint.');
  const examiner = await (options.watch
    ? (await import('../runner/open-examiner')).openExaminer({ jobs: 1 })
    : openOneOffExaminer(name === undefined && !options.mutate));
  try {
    const project = await openProject();
    if (options.watch) {
      const { watch } = await import('./watch');
      return await watch(examiner, project, { input: process.stdin, output: process.stdout }, name);
    }
    const { columns, rows } = process.stdout;
    const window = columns && rows ? { columns, rows: options.all ? Infinity : rows } : undefined;
    const look = { paint: paintFor(process.stdout), window, name };
    if (options.mutate && window)
      console.error('Trying small changes to your code on your tests. This takes a while.');
    console.log(
      await (options.mutate
        ? (await import('./mutate-once')).mutateOnce(examiner, project, { ...look, showsAll: !!options.all })
        : (await import('./check')).checkOnce(examiner, project, { ...look, showHint: !!options.hint })),
    );
  } finally {
    await examiner.close();
  }
}
