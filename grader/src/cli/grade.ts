import type { Command } from 'commander';
import type { GradeOptions, GradeResult } from '../app';
import { InputError } from '../basics/input-error';
import { optimiseLate } from '../basics/v8-flags';
import { untilInterrupted } from './interruption';
import { wholeNumber } from './options';
import { progressView } from './progress-view';
import { summaryOf } from './summary';

export function exitStatus({ students, failures }: GradeResult): number {
  if (failures.some((error) => error instanceof InputError)) return 2;
  const isUnmarked = students.some(
    ({ kept, status }) => !kept && (status === 'error' || status === 'unreadable'),
  );
  return isUnmarked || failures.length > 0 ? 1 : 0;
}

function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function register(program: Command): void {
  program
    .command('grade')
    .description('mark a class')
    .argument(
      '[submissions]',
      'a folder of submissions, or a download from an LMS (default: the sample class)',
    )
    .option('--assignment <id>', 'which assignment it is (default: told from the file names)')
    .option('--course <dir>', 'your own course folder')
    .option('--out <dir>', 'where to write (default: reports/<id>-<name of submissions>)')
    .option('--roster <file>', "the LMS's gradebook export, or a table of student_id,name")
    .option('--manual <file-or-dir>', "markers' sheets kept elsewhere; can be repeated", repeatable)
    .option('--overrides <file>', 'a table of student_id,criterion,marks,reason')
    .option('--extensions <file>', 'a table of student_id and days, until or waive')
    .option('--replacements <dir>', 'work to mark in place of what is in the download')
    .option('--archive <dir>', "an earlier year's submissions, to compare with; can be repeated", repeatable)
    .option('--column <name>', "the gradebook's column to fill in, if the title does not tell")
    .option('--student <id>', 'regrade this student and keep the rest; can be repeated', repeatable)
    .option('--jobs <n>', 'how many submissions to examine at once (default: one a core)', wholeNumber)
    .option('--no-cache', 'examine everything afresh')
    .option('--queue <redis-url>', 'send the work to `playmark worker` processes')
    .option('--require-sandbox', 'refuse to run without bubblewrap')
    .option('--uncontained', 'run the suites under "together" even without bubblewrap, with your own rights')
    .option('--again', "repeat the last run's arguments, with any given here on top")
    .option(
      '--without <option>',
      "leave out an earlier run's option, such as roster, on purpose; can be repeated",
      repeatable,
    )
    .action(async (submissions: string | undefined, options: GradeOptions) => {
      optimiseLate();
      const { grade } = await import('../app/grade');
      const onProgress = progressView(process.stdout);
      // Commander gives `true` when --no-cache is absent, which would overrule the run that --again repeats.
      const cache = options.cache ? undefined : false;
      const result = await untilInterrupted((signal) =>
        grade({ ...options, submissions, cache, signal, onProgress }),
      );
      process.stdout.write(summaryOf(result));
      process.exitCode = exitStatus(result);
    });
}
