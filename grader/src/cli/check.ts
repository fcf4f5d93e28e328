import type { Command } from 'commander';
import { courseFolder } from '../app/folders';
import { shownPath } from '../basics/paths';

export function register(program: Command): void {
  program
    .command('check')
    .description("show a student's progress on the work in starter/ID")
    .argument('<ID>', 'the assignment')
    .option('--watch', 'run again after every save')
    .option('--hint', 'add a hint for the next thing to mend')
    .option('--all', 'show everything, even if it does not fit the window')
    .option('--course <DIR>', 'the course folder')
    .action(
      async (id: string, options: { watch?: boolean; hint?: boolean; all?: boolean; course?: string }) => {
        const { openStarter } = await import('../student/course-project');
        const project = openStarter(courseFolder(options.course), id, shownPath);
        const { runCheck } = await import('../student/run-check');
        await runCheck(project, options);
      },
    );
}
