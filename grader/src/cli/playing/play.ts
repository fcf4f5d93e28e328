import path from 'node:path';
import { launch, type NotReady } from '../../../../starter/shared/launch';
import { entryFile } from '../../../../starter/shared/load-game';
import { realTerminal, whyNoScreen, type Terminal } from '../../../../starter/shared/terminal';
import type { Assignment } from '../../course/assignment';
import { listAssignments } from '../../course/course-folder';
import { isFile } from '../../basics/folders';
import type { Files } from '../../basics/files';
import { InputError } from '../../basics/input-error';
import { loadAssignment } from '../../checks/load-assignment';
import { requireAssignment } from '../../course/read-assignment';
import { oneLine } from '../../basics/terminal-text';
import { courseFolder } from '../../app/folders';
import { typedIn } from '../paths';
import { launchRequest } from './launch-request';
import { chooseGame } from './menu';
import { menuItem } from './menu-item';

export interface PlayOptions {
  readonly from?: string;
  readonly seed?: string;
  readonly variants?: string;
  readonly course?: string;
  readonly help?: boolean;
}

function withVariants(course: string, id: string, option: string | undefined): Assignment {
  if (option === undefined) return loadAssignment(course, id);
  const names = option.split(/[\s,]+/).filter((name) => name !== '' && name !== 'none');
  const variants = option === 'all' ? loadAssignment(course, id).knownVariants : names;
  return loadAssignment(course, id, { variants });
}

async function askWhichGame(
  course: string,
  options: PlayOptions,
  terminal: Terminal,
): Promise<string | undefined> {
  const all = listAssignments(course);
  if (all.length === 0) requireAssignment(course, '');
  const ids = all.filter((id) => isFile(path.join(course, 'starter', id, entryFile)));
  if (ids.length === 0)
    throw InputError.at(course, undefined, `no assignment has a starter/<id>/${entryFile}.`);
  if (options.from !== undefined) {
    const { tellGame } = await import('./student-work');
    return tellGame(options.from, course, ids);
  }
  const noScreen = whyNoScreen(terminal);
  if (noScreen !== undefined) {
    throw new InputError(`The menu needs a terminal, but ${noScreen}. Name a game: ${ids.join(', ')}.`);
  }
  return chooseGame(
    ids.map((id) => menuItem(course, id)),
    terminal,
  );
}

/** The public tests only advise, so the game goes ahead even if they cannot be run. */
async function runPublicTests(assignment: Assignment, work: Files, terminal: Terminal): Promise<NotReady[]> {
  if (terminal.output.isTTY) terminal.errors.write('Running the public tests first.\n');
  try {
    const { notReady } = await import('../../student/progress');
    return await notReady(assignment, work);
  } catch (error) {
    terminal.errors.write(`The public tests could not be run: ${oneLine((error as Error).message)}\n`);
    return [];
  }
}

/**
 * Plays a game, and gives the exit status.
 * @param words The assignment's id, if there is one, and the game's own flags.
 */
export async function play(
  words: readonly string[],
  options: PlayOptions,
  terminal = realTerminal(),
): Promise<number> {
  const course = courseFolder(options.course);
  const known = listAssignments(course);
  const place = words[0]?.startsWith('-') ? words.findIndex((word) => known.includes(word)) : 0;
  const id = words[place] ?? (await askWhichGame(course, options, terminal));
  if (id === undefined) return 0;

  const assignment = withVariants(course, id, options.variants);
  const args = words.filter((_, index) => index !== place);
  if (options.seed !== undefined) args.push(`--seed=${options.seed}`);
  if (options.help) {
    terminal.output.write('\n');
    args.push('--help');
  }
  const details = { args, cwd: typedIn(), owner: 'the reference solution' };
  if (options.from === undefined || options.help || !(entryFile in assignment.materials.starter)) {
    return launch(
      launchRequest(assignment, assignment.materials.solution, { ...details, trusted: true }),
      terminal,
    );
  }
  const { readStudentWork, workInHand } = await import('./student-work');
  const { owner, files } = await readStudentWork(options.from, assignment);
  const work = workInHand(options.from, assignment, files);
  const notReady = await runPublicTests(assignment, files, terminal);
  return launch(launchRequest(assignment, files, { ...details, owner, notReady, work }), terminal);
}
