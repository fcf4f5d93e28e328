import type { Command } from 'commander';
import { courseFolder } from '../app/folders';
import { shownPath } from '../basics/paths';

export function register(program: Command): void {
  program
    .command('hint')
    .description('give a hint for the work in starter/ID: a question, the rule, then a call to try')
    .argument('<ID>', 'the assignment')
    .argument('[WORDS...]', "a function's name, and how many steps to show: 1, 2 or 3")
    .option('--course <DIR>', 'the course folder')
    .action(async (id: string, words: string[], options: { course?: string }) => {
      const { openStarter } = await import('../student/course-project');
      const { runHint } = await import('../student/learning/hint');
      await runHint(openStarter(courseFolder(options.course), id, shownPath), words);
    });
}
