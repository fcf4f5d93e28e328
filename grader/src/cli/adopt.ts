import path from 'node:path';
import type { Command } from 'commander';
import type { AdoptOptions } from '../app';
import { shownPath } from '../basics/paths';
import { untilInterrupted } from './interruption';
import { wholeNumber } from './options';

function nextSteps({ id, course }: AdoptOptions, schemeFile: string): string {
  const folder = shownPath(path.resolve(course));
  const where = `--course ${/\s/.test(folder) ? `"${folder}"` : folder}`;
  const start = (name: string): string =>
    process.env.npm_lifecycle_event === 'adopt' ? `npm run ${name} --` : `playmark ${name}`;
  return [
    'Next:',
    `  Look over the marks in ${path.join(folder, schemeFile)}, and set a deadline in assignment.yaml beside it.`,
    `  Check your changes:  ${start('verify')} ${id} ${where}`,
    `  Mark a class:        ${start('grade')} SUBMISSIONS ${where} --assignment ${id}`,
  ].join('\n');
}

export function register(program: Command): void {
  program
    .command('adopt')
    .description('make an assignment of a project that you already have')
    .argument('<PROJECT>', 'the solved project, in which npm test works')
    .requiredOption('--starter <DIR>', 'what students were given')
    .requiredOption('--id <ID>', "the assignment's name, such as lab-1")
    .requiredOption('--course <DIR>', 'a new or existing course folder')
    .option('--run-skipped', 'mark the tests that are skipped too')
    .option('--jobs <N>', 'how many runs at once', wholeNumber)
    .action(async (project: string, options: AdoptOptions) => {
      const { adopt } = await import('../app/adopt');
      const onProgress = (step: string): void => console.log(`${step}...`);
      const { text, schemeFile } = await untilInterrupted((signal) =>
        adopt({ ...options, project, onProgress, signal }),
      );
      console.log(`\n${text}\n\n${nextSteps(options, schemeFile)}`);
    });
}
