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
    .option('--uncontained', 'export the suites under "together", though the platform cannot contain them')
    .action(
      async (
        _platform: string,
        id: string,
        options: { course?: string; out?: string; uncontained?: boolean },
      ) => {
        const { loadAssignment } = await import('../checks/load-assignment');
        const { writeAtomically } = await import('../basics/write-file');
        const { autograderZip } = await import('../lms/gradescope/export-autograder');
        const { requireContainable, setUpAdvice } = await import('../lms/gradescope/advice');
        const assignment = loadAssignment(courseFolder(options.course), id);
        if (!options.uncontained) requireContainable(assignment);
        const file = path.resolve(options.out ?? `reports/${id}-gradescope.zip`);
        writeAtomically(file, await autograderZip(assignment));

        console.log(
          `Wrote ${shownPath(file)}. It holds the solution and the hidden suites, so keep it from students.`,
        );
        for (const line of setUpAdvice(assignment)) console.log(line);
      },
    );
}
