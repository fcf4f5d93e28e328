import type { Command } from 'commander';
import { courseFolder } from '../app/folders';
import { shownPath } from '../basics/paths';
import { CHECK_FLAGS, type CheckOptions } from '../student/check-options';

export function register(program: Command): void {
  const command = program
    .command('check')
    .description("show a student's progress on the work in starter/ID")
    .argument('<ID>', 'the assignment')
    .argument('[NAME]', 'one function: each of its tests, and all that they print');
  for (const [flag, what] of Object.entries(CHECK_FLAGS)) command.option(`--${flag}`, what);
  command
    .option('--course <DIR>', 'the course folder')
    .action(async (id: string, name: string | undefined, options: CheckOptions & { course?: string }) => {
      const { openStarter } = await import('../student/course-project');
      const project = openStarter(courseFolder(options.course), id, shownPath);
      const { runCheck } = await import('../student/run-check');
      await runCheck(project, { ...options, name });
    });
}
