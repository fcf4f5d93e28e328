import type { Command } from 'commander';
import type { VerifyOptions } from '../app';
import { DEFAULT_SAMPLE } from '../authoring/mutate/mutation';
import { optimiseLate } from '../basics/v8-flags';
import { wholeNumber } from './options';

function sampleSize(text: string): number | 'all' {
  return text.toLowerCase() === 'all' ? 'all' : wholeNumber(text);
}

export function register(program: Command): void {
  program
    .command('verify')
    .description('prove that an assignment is sound')
    .argument('[ID]', 'the assignment (default: all of the course)')
    .option('--course <DIR>', 'the course folder')
    .option('--variants', 'try no variant, each alone and all together, in place of those switched on')
    .option('--mutate', 'also list the small changes to the solution that no hidden test notices')
    .option('--sample <N>', `how many changes to try, or "all" (default: ${DEFAULT_SAMPLE})`, sampleSize)
    .option('--seed <N>', 'draw another sample of changes', wholeNumber)
    .option('--save <NAME...>', 'write these changes as mutants, by the names that --mutate gives')
    .option('--jobs <N>', 'how many runs at once', wholeNumber)
    .action(async (assignment: string | undefined, options: VerifyOptions) => {
      optimiseLate();
      const { verify } = await import('../app/verify');
      const { sound } = await verify({ ...options, assignment, onProgress: ({ text }) => console.log(text) });
      if (!sound) process.exitCode = 1;
    });
}
