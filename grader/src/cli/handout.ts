import type { Command } from 'commander';
import type { HandoutOptions } from '../app';
import { shownPath } from '../basics/paths';

export function register(program: Command): void {
  program
    .command('handout')
    .description("write the student's project, and a zip of it")
    .argument('<ID>', 'the assignment')
    .option('--course <DIR>', 'the course folder')
    .option('--out <DIR>', 'where to write it, with DIR.zip beside it (default: handouts/ID)')
    .action(async (assignment: string, options: HandoutOptions) => {
      const { handout } = await import('../app/handout');
      const { folder, zip, variants } = await handout({ ...options, assignment });
      const switchedOn = variants.length > 0 ? `, with the variants ${variants.join(', ')}` : '';
      console.log(
        `Wrote ${shownPath(folder)}${switchedOn}. A scan found nothing of the solution or the hidden suites in it.`,
      );
      console.log(
        `Give students ${shownPath(zip)}. They unzip it, and run npm install and then npm run check.`,
      );
    });
}
