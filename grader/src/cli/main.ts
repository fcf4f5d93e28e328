import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Command, CommanderError } from 'commander';
import { InputError } from '../basics/input-error';
import { terminalSafe } from '../basics/terminal-text';
import { kitFolder } from '../course/course-folder';

/** In the order of the help. Each is a file here that exports `register`. */
const commands: Record<string, () => Promise<{ register(program: Command): void }>> = {
  grade: () => import('./grade'),
  explain: () => import('./explain'),
  release: () => import('./release'),
  play: () => import('./play'),
  check: () => import('./check'),
  verify: () => import('./verify'),
  new: () => import('./new'),
  specs: () => import('./specs'),
  handout: () => import('./handout'),
  export: () => import('./export'),
  worker: () => import('./worker'),
};

async function buildProgram(typed: string | undefined): Promise<Command> {
  const manifest = readFileSync(path.join(kitFolder, 'package.json'), 'utf8');
  const program = new Command('playmark')
    .description('A course kit of terminal games, and an autograder whose marks can be trusted.')
    .version((JSON.parse(manifest) as { version?: string }).version ?? 'unknown')
    .showHelpAfterError('Add --help to see how it is used.')
    .exitOverride();
  const needed = typed !== undefined && Object.hasOwn(commands, typed) ? [typed] : Object.keys(commands);
  for (const name of needed) (await commands[name]()).register(program);
  return program;
}

/** 2 is a wrong call or a wrong input, and 1 is something that could not be done. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof InputError) {
    console.error(terminalSafe(error.message));
    return 2;
  }
  const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
  console.error(terminalSafe(`Playmark failed, through no fault of yours or of a student's.\n${detail}`));
  return 1;
}

async function main(): Promise<void> {
  // A reader such as `head` may leave early. The work still finishes.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && error.code !== 'EIO') throw error;
  });
  try {
    await (await buildProgram(process.argv[2])).parseAsync();
  } catch (error) {
    process.exitCode = report(error);
  }
}

void main();
