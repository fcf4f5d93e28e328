import type { Command } from 'commander';
import { courseFolder } from '../app/folders';
import { shownPath } from '../basics/paths';

export function register(program: Command): void {
  program
    .command('reset')
    .description('put one function in starter/ID back to its stub, after asking, and keep a copy')
    .argument('<ID>', 'the assignment')
    .argument('[NAME]', 'the function, class or method')
    .option('--course <DIR>', 'the course folder')
    .action(async (id: string, name: string | undefined, options: { course?: string }) => {
      const { openStarter } = await import('../student/course-project');
      const { runReset } = await import('../student/learning/reset');
      await runReset(openStarter(courseFolder(options.course), id, shownPath), name ? [name] : []);
    });
}
