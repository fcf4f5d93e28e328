import type { Command } from 'commander';
import { courseFolder } from '../app/folders';
import { shownPath } from '../basics/paths';
import { listAssignments } from '../course/course-folder';

export function register(program: Command): void {
  program
    .command('try')
    .description('run a call of the code in starter/ID, WITHOUT a sandbox, and show what it gives')
    .argument('[ID]', "the assignment, unless the function's name settles it")
    .argument('[CALL...]', 'such as "figureParts(2)"; without it, a prompt opens')
    .option('--course <DIR>', 'the course folder')
    .action(async (first: string | undefined, rest: string[], options: { course?: string }) => {
      const course = courseFolder(options.course);
      // A word with a call after it can only be an assignment, so a slip in it is answered as one.
      const isId =
        first !== undefined &&
        (listAssignments(course).includes(first) ||
          (/^[\w-]+$/.test(first) && /^[\w$]+\(/.test(rest[0] ?? '') && !/^(new|await|typeof)$/.test(first)));
      const words = isId || first === undefined ? rest : [first, ...rest];
      const { whichAssignment } = await import('../student/trying/which-assignment');
      const { openStarter } = await import('../student/course-project');
      const project = openStarter(course, isId ? first : whichAssignment(course, words.join(' ')), shownPath);
      const { runTry } = await import('../student/trying/run-try');
      // A timer in a student's code would otherwise keep the process alive.
      process.exit(await runTry(project, words));
    });
}
