import type { Command } from 'commander';
import type { ReleaseOptions } from '../app/release';
import { waitingLine } from './progress-view';

export function register(program: Command): void {
  program
    .command('release')
    .description('keep a dated copy of the marks and feedback, as they are sent')
    .option('--out <dir>', 'the folder that grade wrote (default: the only one in reports/)')
    .option('--course <dir>', 'the course to check the marks against (default: the one that grade used)')
    .option('--partial', 'release even though some students have no mark yet, or an out-of-date one')
    .action(async (options: ReleaseOptions) => {
      const { release } = await import('../app/release');
      const { text } = await release({
        ...options,
        onProgress: (waiting) => console.log(waitingLine(waiting)),
      });
      console.log(text);
    });
}
