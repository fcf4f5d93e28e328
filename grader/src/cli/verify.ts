import type { Command } from 'commander';
import type { VerifyOptions } from '../app';
import { wholeNumber } from './options';

export function register(program: Command): void {
  program
    .command('verify')
    .description('prove that an assignment is sound')
    .argument('[ID]', 'the assignment (default: all of the course)')
    .option('--course <DIR>', 'the course folder')
    .option('--variants', 'try no variant, each alone and all together, in place of those switched on')
    .option('--jobs <N>', 'how many runs at once', wholeNumber)
    .action(async (assignment: string | undefined, options: VerifyOptions) => {
      const { verify } = await import('../app/verify');
      const { sound } = await verify({ ...options, assignment, onProgress: ({ text }) => console.log(text) });
      if (!sound) process.exitCode = 1;
    });
}
