import path from 'node:path';
import type { Command } from 'commander';
import { shownPath } from '../basics/paths';

export function register(program: Command): void {
  program
    .command('new')
    .description('make a small working assignment, or copy one from the kit')
    .argument('<ID>', 'its name, such as connect-four')
    .option('--course <DIR>', 'a new or existing course folder (default: this folder)')
    .option('--from <ID>', "copy one of the kit's assignments")
    .action(async (id: string, options: { course?: string; from?: string }) => {
      const { newAssignment } = await import('../authoring/new-assignment');
      const course = path.resolve(options.course ?? '.');
      newAssignment(course, id, options.from);
      console.log(`Made ${id}:`);
      for (const top of ['specs', 'starter', 'solution', 'grader/suites']) {
        console.log(`  ${shownPath(path.join(course, top, id))}`);
      }
      if (options.from !== undefined) {
        console.log(
          "The kit's solutions and suites are public. Change the task before you mark it for credit:",
        );
        console.log('see "Before marking for credit" in docs/writing-an-assignment.md.');
      }
      const start = process.env.npm_lifecycle_event === 'new' ? 'npm run verify --' : 'playmark verify';
      const folder = shownPath(course);
      console.log(`Next: ${start} ${id} --course ${/\s/.test(folder) ? `"${folder}"` : folder}`);
    });
}
