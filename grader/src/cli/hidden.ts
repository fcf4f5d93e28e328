import type { Command } from 'commander';
import { paintFor } from '../student/paint';
import { USUAL_COLUMNS, wrapLines } from '../student/window';

export function register(program: Command): void {
  program
    .command('hidden')
    .description('run the hidden tests on the work in starter/ID, for someone who studies alone')
    .argument('<ID>', 'the assignment')
    .option('--course <DIR>', 'the course folder')
    .action(async (id: string, options: { course?: string }) => {
      const { hiddenAttempt } = await import('./hidden-attempt');
      const { hiddenTestLines } = await import('../student/learning/study-alone');
      const lines = hiddenTestLines(await hiddenAttempt(id, options.course), paintFor(process.stdout));
      console.log(wrapLines(lines, process.stdout.columns || USUAL_COLUMNS).join('\n'));
    });
}
