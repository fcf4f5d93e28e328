import path from 'node:path';
import { Argument, type Command } from 'commander';
import { courseFolder } from '../app/folders';
import { shownPath } from '../basics/paths';

export function register(program: Command): void {
  program
    .command('export')
    .description('write an autograder for another platform')
    .addArgument(new Argument('<PLATFORM>', 'the platform').choices(['gradescope']))
    .argument('<ID>', 'the assignment')
    .option('--course <DIR>', 'the course folder')
    .option('--out <FILE>', 'where to write the zip (default: reports/ID-gradescope.zip)')
    .action(async (_platform: string, id: string, options: { course?: string; out?: string }) => {
      const { loadAssignment } = await import('../checks/load-assignment');
      const { writeAtomically } = await import('../basics/write-file');
      const { autograderZip } = await import('../lms/gradescope/export-autograder');
      const assignment = loadAssignment(courseFolder(options.course), id);
      const file = path.resolve(options.out ?? `reports/${id}-gradescope.zip`);
      writeAtomically(file, await autograderZip(assignment));

      const automatic = assignment.scheme.reduce(
        (sum, { kind, marks }) => sum + (kind === 'manual' ? 0 : marks),
        0,
      );
      console.log(
        `Wrote ${shownPath(file)}. It holds the solution and the hidden suites, so keep it from students.`,
      );
      console.log(
        `Upload it under Configure Autograder, and set the autograder's points to ${Number(automatic.toFixed(2))}.`,
      );
      if (assignment.scheme.some(({ kind }) => kind === 'manual') || assignment.policy.interview.length > 0) {
        console.log(
          "Mark the manual part in Gradescope. Its rubric knows nothing of ceilings or an interview's shares.",
        );
      }
    });
}
