// The commands of a handout. It is built into .playmark/tools/, in the student's project.
import path from 'node:path';
import { buildFolder } from '../basics/built';
import { readTree } from '../basics/folders';
import { InputError } from '../basics/input-error';
import { terminalSafe } from '../basics/terminal-text';
import { ifReadable, openHandout, type StudentProject } from './project';

async function play(project: StudentProject, args: string[]): Promise<void> {
  const { brief, folder } = project;
  const ui = readTree(folder, (file) => /^ui\/(.*(\/|\.ts|\.json))?$/.test(file));
  if (!('ui/game.ts' in ui)) throw new InputError('This assignment has no game to play. Use npm run check.');
  const work = project.read();
  const wantsHelp = args.includes('--help');
  if (!wantsHelp && process.stdout.isTTY) console.error('Running the public tests first.');
  const { notReady } = await import('./progress');
  const { launch } = await import('../../../starter/shared/launch');
  process.exit(
    await launch({
      id: brief.id,
      files: { ...brief.materials.starter, ...ui, ...work },
      folder,
      work: { folder, read: () => ifReadable(() => ({ ...brief.materials.starter, ...project.read() })) },
      dataFolder: path.join(folder, 'data'),
      owner: 'your code',
      variants: brief.variants,
      args,
      cwd: process.env.INIT_CWD ?? process.cwd(),
      notReady: wantsHelp ? [] : await notReady(brief, work),
    }),
  );
}

async function run(command: string | undefined, args: string[]): Promise<void> {
  const project = openHandout(path.resolve(buildFolder, '..', '..'));
  if (command === 'play') return play(project, args);
  const words = args[0] === project.brief.id ? args.slice(1) : args;
  if (command === 'try') {
    const { runTry } = await import('./trying/run-try');
    // A timer in the student's code would otherwise keep the process alive.
    process.exit(await runTry(project, words));
  }
  if (command === 'hint') return (await import('./learning/hint')).runHint(project, words);
  if (command === 'reset') return (await import('./learning/reset')).runReset(project, words);
  const wantsHelp = words.includes('--help') || words.includes('-h');
  if (command === 'check') {
    const { CHECK_HELP, readCheckOptions } = await import('./check-options');
    if (wantsHelp) return console.log(CHECK_HELP);
    return (await import('./run-check')).runCheck(async () => project, readCheckOptions(words));
  }
  if (command === 'pack' && wantsHelp)
    return console.log('Zips what is marked, and says what in it would lose marks.');
  if (command === 'pack' && args.length === 0) return (await import('./run-pack')).runPack(project);
  throw new InputError(
    `"${command === 'pack' ? args[0] : command}" is not understood. Use npm run check, watch, hint, try, reset, play or pack.`,
  );
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
run(process.argv[2], process.argv.slice(3)).catch((error: Error) => {
  const isInput = error instanceof InputError;
  const apology = 'The tool failed, through no fault of yours. Please show your instructor this:';
  console.error(terminalSafe(isInput ? error.message : `${apology}\n${error.stack}`));
  process.exitCode = isInput ? 2 : 1;
});
