import type { Command } from 'commander';
import { wholeNumber } from './options';
import { courseFolder } from './paths';

interface Options {
  readonly course?: string;
  readonly variants?: boolean;
  readonly jobs?: number;
}

async function verify(id: string | undefined, options: Options): Promise<void> {
  const { listAssignments } = await import('../course/course-folder');
  const { requireAssignment } = await import('../course/read-assignment');
  const { loadEachWay, verifyAssignment } = await import('../authoring/verify/verify');
  const { proofLines } = await import('../authoring/verify/proof');
  const { openExaminer } = await import('../runner/open-examiner');
  const course = courseFolder(options.course);
  const ids = id === undefined ? listAssignments(course) : [id];
  requireAssignment(course, ids[0] ?? '');
  const assignments = ids.flatMap((each) => loadEachWay(course, each, options.variants === true));

  const examiner = await openExaminer({ jobs: options.jobs });
  try {
    for (const assignment of assignments) {
      const proof = await verifyAssignment(examiner, assignment);
      console.log(proofLines(assignment, proof).join('\n'));
      if (proof.faults.length > 0) process.exitCode = 1;
    }
  } finally {
    await examiner.close();
  }
}

export function register(program: Command): void {
  program
    .command('verify')
    .description('prove that an assignment is sound')
    .argument('[ID]', 'the assignment (default: all of the course)')
    .option('--course <DIR>', 'the course folder')
    .option('--variants', 'try no variant, each alone and all together, in place of those switched on')
    .option('--jobs <N>', 'how many runs at once', wholeNumber)
    .action(verify);
}
