import type { Command } from 'commander';
import { courseFolder, shownPath, typedPath } from './paths';

export function register(program: Command): void {
  program
    .command('handout')
    .description("write the student's project, and a zip of it")
    .argument('<ID>', 'the assignment')
    .option('--course <DIR>', 'the course folder')
    .option('--out <DIR>', 'where to write it, with DIR.zip beside it (default: handouts/ID)')
    .action(async (id: string, options: { course?: string; out?: string }) => {
      const { loadAssignment } = await import('../checks/load-assignment');
      const assignment = loadAssignment(courseFolder(options.course), id);
      const { buildHandout } = await import('../authoring/handout/build-handout');
      const { writeHandout } = await import('../authoring/handout/write-handout');
      const folder = typedPath(options.out ?? `handouts/${id}`);
      const zip = await writeHandout(buildHandout(assignment), folder);
      const variants =
        assignment.variants.length > 0 ? `, with the variants ${assignment.variants.join(', ')}` : '';
      console.log(
        `Wrote ${shownPath(folder)}${variants}. A scan found nothing of the solution or the hidden suites in it.`,
      );
      console.log(
        `Give students ${shownPath(zip)}. They unzip it, and run npm install and then npm run check.`,
      );
    });
}
