import path from 'node:path';
import { dataFolder, openBests } from './bests';
import { theme } from './drawing/style';
import { plain } from './drawing/text';
import { flagList, readFlags, seedFrom } from './flags';
import type { Host } from './game';
import { PlayError } from './play-error';
import { Fault, faultText } from './guard/fault';
import { Guard } from './guard/guard';
import { Logic } from './guard/logic';
import { Meter } from './guard/meter';
import type { Files } from './guard/modules';
import { Program } from './guard/program';
import { canReplay } from './guard/saved-test';
import { loadGame } from './load-game';
import { seededRandom } from './random';
import { readText } from './read-text';
import { saveTest } from './save-test';
import type { Panel } from './screen/chrome';
import { ConsoleLog } from './screen/console-log';
import { show } from './screen/show';
import { lookOf, realTerminal, whyNoScreen, type Terminal } from './terminal';
import { textIo } from './text-io';

/** A function that the public tests found wanting. */
export interface NotReady {
  readonly name: string;
  readonly state: string;
}

export interface Launch {
  readonly id: string;
  /** `ui/…` and `src/…`, with the variants applied. */
  readonly files: Files;
  /** The folder that holds `ui/`. */
  readonly folder: string;
  readonly dataFolder: string;
  /** Whose `src/` it is, to follow "Running": `your code`. */
  readonly owner: string;
  readonly variants: readonly string[];
  /** `--seed`, `--help` and the game's own flags. */
  readonly args: readonly string[];
  /** Where the player typed the command. */
  readonly cwd: string;
  readonly notReady?: readonly NotReady[];
  /** Where the code is being worked on. The game then reloads on a save, and can save a fault as a test. */
  readonly work?: {
    /** The folder that holds `src/` and `test/`. */
    readonly folder: string;
    /** The files as they now stand, or nothing if they cannot be read just now. */
    read(): Files | undefined;
  };
  /** For the reference: an error in the interface is then a crash, and is not put down to a wrong result. */
  readonly trusted?: boolean;
  /** The processor time that one call may use. By default, two seconds. */
  readonly limitMs?: number;
}

function readinessPanel(notReady: readonly NotReady[]): Panel {
  const advice = 'You can play anyway. If one of them goes wrong, the game will show you where.';
  const rows = notReady.map(({ name, state }) => [name.slice(0, 40), state] as const);
  return {
    title: 'Not ready yet',
    colour: theme.warning,
    rows: [['', 'These do not pass their public tests:\n'], ...rows, ['', `\n${advice}`]],
  };
}

/** Gives the exit status. */
async function play(request: Launch, terminal: Terminal): Promise<number> {
  const { owner, work, notReady = [] } = request;
  const say = (text: string): void => void terminal.errors.write(plain(text));
  const log = new ConsoleLog();
  let onScreen = false;
  const meter = new Meter(request.limitMs ?? 2000);
  const program = new Program(request.files, meter, (text) => (onScreen ? log.write(text) : say(text)));
  const guard = new Guard(program, meter, !request.trusted);
  const logic = new Logic(program, guard);

  const game = loadGame(request.files, request.folder, (file) => logic.raw(file.slice('src/'.length)));
  const flags = readFlags(game, request.args);
  if (flags.help) {
    terminal.output.write(`${game.title}. ${game.blurb}\n\n${flagList(game)}\n`);
    return 0;
  }
  const seed = seedFrom(flags.seed);
  const noScreen = whyNoScreen(terminal);
  let notice = notReady.length > 0 ? readinessPanel(notReady) : undefined;

  const draw = seededRandom(seed);
  const random = (): number => {
    const number = draw();
    guard.noteDrawn(number);
    return number;
  };
  const reload = (): string | undefined => {
    const files = work?.read();
    const [first, ...others] = files ? program.replace(files) : [];
    return first && `Reloaded ${first}${others.length > 0 ? ` and ${others.length} more` : ''}`;
  };
  const save = work && ((fault: Fault): string => saveTest(fault, random, request.files, work.folder));
  const onAnswer = (): void => {
    const news = reload();
    if (news) say(`${news}.\n`);
    meter.restart();
  };

  const host: Host = {
    logic,
    owner,
    flags,
    seed,
    variants: request.variants,
    random,
    bests: openBests(dataFolder(terminal.env), request.id),
    text: textIo(terminal, onAnswer),
    fullScreen: noScreen === undefined,
    dataPath: (name) => path.join(request.dataFolder, name),
    userPath: (name) => path.resolve(request.cwd, name),
    readText,
    openPage(address) {
      // A computer with no browser can still play in the terminal.
      if (terminal.output.isTTY) terminal.openPage?.(address).catch(() => undefined);
    },
    async show(scene) {
      if (noScreen) throw new PlayError(`${game.title} needs a terminal to draw on, but ${noScreen}.`);
      const heading = { title: game.title, owner: `Running ${owner}`, seed };
      const setting = {
        heading,
        look: lookOf(terminal),
        log,
        notice,
        reload: work && reload,
        saveTest: save,
        protect: guard.withBackstop.bind(guard),
      };
      notice = undefined;
      onScreen = true;
      await show(scene, setting, terminal, (error) => guard.strayFault(error)).finally(
        () => (onScreen = false),
      );
    },
  };

  // This stays in the scrollback, and out of a pipe.
  say(`${game.title}: running ${owner}, seed ${seed}.\n`);
  if (notice) say(`Not ready yet: ${notReady.map(({ name, state }) => `${name} (${state})`).join(', ')}.\n`);
  try {
    await game.start(host);
    return 0;
  } catch (error) {
    const fault = guard.strayFault(error);
    if (fault === undefined) throw error;
    terminal.errors.write(`${faultText(fault)}\n`);
    const isOffered = save && host.text.isTyped && canReplay(fault);
    if (isOffered && /^\s*y/i.test((await host.text.ask('Save this as a test? (y/N) ')) ?? ''))
      say(`${save(fault)}\n`);
    return 1;
  }
}

/** Plays one game, and gives the exit status. It rejects only for a fault of the interface itself. */
export async function launch(request: Launch, terminal: Terminal = realTerminal()): Promise<number> {
  let status;
  try {
    status = await play(request, terminal);
  } catch (error) {
    if (!(error instanceof Fault) && !(error instanceof PlayError)) throw error;
    terminal.errors.write(`${error instanceof Fault ? faultText(error) : plain(error.message)}\n`);
    status = error instanceof Fault ? 1 : 2;
  }
  // The student's timers could keep the process alive, so callers exit, which must not cut the output short.
  for (const stream of [terminal.output, terminal.errors])
    await new Promise((done) => stream.write('', done));
  return status;
}
