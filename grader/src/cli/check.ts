import type { Command } from 'commander';
import { shownPath } from '../basics/paths';
import type { StudentProject } from '../student/project';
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
      const openProject = async (): Promise<StudentProject> => {
        const { courseFolder } = await import('../app/folders');
        const { openStarter } = await import('../student/course-project');
        return openStarter(courseFolder(options.course), id, shownPath);
      };
      const { runCheck } = await import('../student/run-check');
      await runCheck(openProject, { ...options, name });
    });
}
