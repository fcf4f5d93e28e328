import type { Command } from 'commander';
import type { GradeOptions } from '../app/grading/grade-options';
import { wholeNumber } from './options';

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
    .action(async (submissions: string | undefined, options: GradeOptions) => {
      const { gradeClass } = await import('../app/grading/grade-class');
      const { openExaminer } = await import('../runner/open-examiner');
      process.exitCode = await gradeClass(
        { ...options, submissions },
        { openExaminer, output: process.stdout },
      );
    });
}
