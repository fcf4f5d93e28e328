import type { Command } from 'commander';
import { paintFor } from '../student/paint';

export function register(program: Command): void {
  program
    .command('compare')
    .description('show the work in starter/ID beside the solution, once it passes every hidden test')
    .argument('<ID>', 'the assignment')
    .argument('[NAME]', 'one function or class (default: all)')
    .option('--course <DIR>', 'the course folder')
    .action(async (id: string, name: string | undefined, options: { course?: string }) => {
      const { hiddenAttempt } = await import('./hidden-attempt');
      const { comparisonLines } = await import('../student/learning/study-alone');
      const attempt = await hiddenAttempt(id, options.course);
      console.log(comparisonLines(attempt, name, paintFor(process.stdout)).join('\n'));
    });
}
