import { subscribe } from 'node:diagnostics_channel';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { inspect } from 'node:util';
import { Command, CommanderError } from 'commander';
import { debug, debugChannel } from '../basics/debug';
import { InputError } from '../basics/input-error';
import { oneLine, terminalSafe } from '../basics/terminal-text';
import { kitFolder } from '../course/course-folder';
import { typedIn } from './paths';

/** In the order of the help. Each is a file here that exports `register`. */
const commands: Record<string, () => Promise<{ register(program: Command): void }>> = {
  adopt: () => import('./adopt'),
  grade: () => import('./grade'),
  desk: () => import('./desk'),
  explain: () => import('./explain'),
  release: () => import('./release'),
  play: () => import('./play'),
  check: () => import('./check'),
  try: () => import('./try'),
  hint: () => import('./hint'),
  reset: () => import('./reset'),
  hidden: () => import('./hidden'),
  compare: () => import('./compare'),
  verify: () => import('./verify'),
  new: () => import('./new'),
  specs: () => import('./specs'),
  handout: () => import('./handout'),
  export: () => import('./export'),
  worker: () => import('./worker'),
};

let isDebugging = false;

function startDebugLog(): void {
  isDebugging = true;
  subscribe(debugChannel.name, (line) =>
    console.error(`[debug ${process.uptime().toFixed(3)}] ${oneLine(String(line))}`),
  );
  debug(`Node ${process.version} on ${process.platform}, in ${process.cwd()}`);
}

async function buildProgram(typed: string | undefined): Promise<Command> {
  const manifest = readFileSync(path.join(kitFolder, 'package.json'), 'utf8');
  const program = new Command('playmark')
    .description('A course kit of terminal games, and an autograder whose marks can be trusted.')
    .version((JSON.parse(manifest) as { version?: string }).version ?? 'unknown')
    .showHelpAfterError('Add --help to see how it is used.')
    .exitOverride();
  const needed = typed !== undefined && Object.hasOwn(commands, typed) ? [typed] : Object.keys(commands);
  for (const name of needed) (await commands[name]()).register(program);
  for (const command of program.commands) {
    command.option('--debug', 'log what is being done on stderr, and show the stack of an error');
    command.hook('preAction', () => {
      if (command.opts().debug) startDebugLog();
      // The other options go to the library, which refuses any that it does not know.
      delete command.opts().debug;
    });
  }
  return program;
}

/** 2 is a wrong call or a wrong input, and 1 is something that could not be done. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const message = error instanceof Error ? error.message : String(error);
  const failure = `Playmark failed, through no fault of yours or of a student's.\n${message}`;
  console.error(terminalSafe(error instanceof InputError ? message : failure));
  if (isDebugging) console.error(terminalSafe(inspect(error)));
  else if (!(error instanceof InputError)) console.error('Add --debug to see where.');
  return error instanceof InputError ? 2 : 1;
}

async function main(): Promise<void> {
  // A reader such as `head` may leave early. The work still finishes.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && error.code !== 'EIO') throw error;
  });
  try {
    process.chdir(typedIn());
    await (await buildProgram(process.argv[2])).parseAsync();
  } catch (error) {
    process.exitCode = report(error);
  }
}

void main();
