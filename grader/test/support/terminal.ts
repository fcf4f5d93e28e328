import { Terminal as Emulator } from '@xterm/headless';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { launch, type Launch } from '../../../starter/shared/launch';
import type { Session } from '../../../starter/shared/screen/session';
import { frameMs, type Terminal } from '../../../starter/shared/terminal';
import { requestFor, type GameOptions } from './game-logic';

export { mutantNames, type GameOptions, type LogicChoice } from './game-logic';

export interface Point {
  x: number;
  y: number;
}

const keyBytes = new Map(
  Object.entries({
    up: '\x1b[A',
    down: '\x1b[B',
    right: '\x1b[C',
    left: '\x1b[D',
    home: '\x1b[H',
    end: '\x1b[F',
    pageup: '\x1b[5~',
    pagedown: '\x1b[6~',
    delete: '\x1b[3~',
    f1: '\x1bOP',
    enter: '\r',
    space: ' ',
    tab: '\t',
    'shift-tab': '\x1b[Z',
    backspace: '\x7f',
    // A lone escape is known for a key only after a wait. A terminal's "focus gained" report ends the wait.
    escape: '\x1b\x1b[I',
  }),
);

function bytesOf(key: string) {
  if (/^ctrl-[a-z]$/.test(key)) return String.fromCharCode(key.charCodeAt(5) - 96);
  if (!keyBytes.has(key) && [...key].length !== 1) throw new Error(`There is no key called "${key}".`);
  return keyBytes.get(key) ?? key;
}

const turn = () => new Promise((resolve) => setImmediate(resolve));

function sink(receive: (text: string) => void) {
  return new Writable({
    write(chunk, _encoding, done) {
      receive(String(chunk));
      done();
    },
  });
}

/** Gives `run` an environment whose personal bests are thrown away afterwards. */
async function withOwnBests<Result>(options: GameOptions, run: (env: Terminal['env']) => Promise<Result>) {
  const folder = mkdtempSync(path.join(tmpdir(), 'playmark-bests-'));
  try {
    return await run({ TERM: 'xterm-256color', PLAYMARK_DATA: folder, ...options.env });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Something running in a terminal emulator, with a clock that moves only when it is told to. */
export class PlayedGame {
  readonly emulator: Emulator;
  /** The exit status, once it has ended. */
  status: number | undefined;
  stderr = '';
  raw = false;
  /** The addresses that a browser would have been opened at. */
  readonly opened: string[] = [];
  private readonly input = Object.assign(new PassThrough(), {
    isTTY: true,
    setRawMode: (raw: boolean) => (this.raw = raw),
  });
  private readonly output;
  private readonly ended: Promise<void>;
  private unshown = '';
  private crash: { error: unknown } | undefined;
  private session: Session<unknown> | undefined;
  private tick: ((ms: number) => void) | undefined;

  constructor(start: (terminal: Terminal) => Promise<number>, options: GameOptions = {}) {
    const { columns = 80, rows = 24 } = options;
    this.emulator = new Emulator({ cols: columns, rows, allowProposedApi: true, convertEol: true });
    this.output = Object.assign(
      sink((text) => (this.unshown += text)),
      { isTTY: true, columns, rows },
    );
    const errors = sink((text) => {
      this.stderr += text;
      this.unshown += text;
    });
    const startClock = (tick: (ms: number) => void) => {
      this.tick = tick;
      return () => (this.tick = undefined);
    };
    const { input, output } = this;
    const watch = (session: Session<unknown>) => (this.session = session);
    const openPage = async (address: string) => this.opened.push(address);
    this.ended = withOwnBests(options, (env) =>
      start({ input, output, errors, env, startClock, watch, openPage }),
    ).then(
      (status) => void (this.status = status),
      (error) => void (this.crash = { error }),
    );
  }

  /** Waits for the screen to catch up. Throws if the game has crashed. */
  async flush() {
    for (let turns = 0; turns < 3; turns++) await turn();
    const text = this.unshown;
    this.unshown = '';
    if (text !== '') await new Promise<void>((resolve) => this.emulator.write(text, resolve));
    if (this.crash) throw this.crash.error;
  }

  /** For what takes real time, such as reading an archive. */
  async waitFor(text: string) {
    await this.flush();
    while (!this.text().includes(text)) {
      if (this.status !== undefined) this.lacks(`"${text}"`);
      await new Promise((resolve) => setTimeout(resolve, 20));
      await this.flush();
    }
  }

  /** Sends text as it is, in one chunk. */
  async type(text: string) {
    if (!this.input.writableEnded) this.input.write(text);
    await this.flush();
  }

  async press(...keys: string[]) {
    await this.type(keys.map(bytesOf).join(''));
  }

  async click(x: number, y: number) {
    await this.type(this.report(0, { x, y }) + this.report(0, { x, y }, 'm'));
  }

  async hover(x: number, y: number) {
    await this.type(this.report(35, { x, y }));
  }

  async drag(from: Point, to: Point) {
    await this.type(this.report(0, from) + this.report(32, to) + this.report(0, to, 'm'));
  }

  async clickText(text: string) {
    const { x, y } = this.find(text) ?? this.lacks(`"${text}"`);
    await this.click(x, y);
  }

  async clickTarget(target: string) {
    const { x, y } = this.spot(target);
    await this.click(x, y);
  }

  /** Runs the animation clock. Only the last frame is drawn. */
  async advance(ms: number) {
    for (let frames = Math.ceil(ms / frameMs - 1e-6); frames > 0 && this.tick; frames--) this.tick(frameMs);
    await this.flush();
  }

  /** Runs the clock until the game stops animating. */
  async settle(longestMs = 120_000) {
    await this.advance(longestMs);
    if (this.tick) throw new Error(`The game was still animating after ${longestMs} ms:\n${this.text()}`);
  }

  async resize(columns: number, rows: number) {
    this.emulator.resize(columns, rows);
    Object.assign(this.output, { columns, rows }).emit('resize');
    await this.flush();
  }

  /** Leaves the game, if it is still running, and gives its exit status. */
  async close() {
    if (this.raw) await this.press('ctrl-c');
    this.input.end();
    await this.ended;
    await this.flush();
    return this.status;
  }

  lines() {
    const { active } = this.emulator.buffer;
    const lineAt = (y: number) =>
      active
        .getLine(active.baseY + y)!
        .translateToString(true)
        .trimEnd();
    return Array.from({ length: this.emulator.rows }, (_, y) => lineAt(y));
  }

  text() {
    return this.lines().join('\n');
  }

  find(text: string): Point | undefined {
    const lines = this.lines();
    const y = lines.findIndex((line) => line.includes(text));
    return y < 0 ? undefined : { x: lines[y].indexOf(text), y };
  }

  /** Colours are palette numbers, or `undefined` for the terminal's own. */
  cell(x: number, y: number) {
    const { active } = this.emulator.buffer;
    const cell = active.getLine(active.baseY + y)!.getCell(x)!;
    return {
      character: cell.getChars() || ' ',
      fg: cell.isFgDefault() ? undefined : cell.getFgColor(),
      bg: cell.isBgDefault() ? undefined : cell.getBgColor(),
      bold: cell.isBold() !== 0,
      underline: cell.isUnderline() !== 0,
      inverse: cell.isInverse() !== 0,
    };
  }

  /** The middle of a hotspot. */
  spot(target: string): Point {
    const { cols, rows } = this.emulator;
    const points = Array.from({ length: cols * rows }, (_, at) => ({
      x: at % cols,
      y: Math.floor(at / cols),
    }));
    const inside = points.filter(({ x, y }) => this.session?.frame.cell(x, y)?.target === target);
    const middleRow = inside.filter(({ y }) => y === inside[inside.length >> 1].y);
    return middleRow[middleRow.length >> 1] ?? this.lacks(`hotspot "${target}"`);
  }

  /** Whether a fault's panel is open. */
  faulted() {
    return this.session?.fault !== undefined;
  }

  /** The scene's state, for a bot to choose its move by. */
  state<State>() {
    return this.session?.game?.state as State;
  }

  private report(code: number, { x, y }: Point, final = 'M') {
    if (this.emulator.modes.mouseTrackingMode !== 'any') return '';
    return `\x1b[<${code};${x + 1};${y + 1}${final}`;
  }

  private lacks(what: string): never {
    throw new Error(`There is no ${what} on the screen:\n${this.text()}`);
  }
}

export async function playRequest(request: Launch, options: GameOptions = {}) {
  const game = new PlayedGame((terminal) => launch(request, terminal), options);
  await game.flush();
  return game;
}

/** Starts an assignment's game in a terminal emulator. */
export function playGame(id: string, options: GameOptions = {}) {
  return playRequest(requestFor(id, options), options);
}

/** Runs a game with no terminal, as if between two pipes. */
export async function pipeRequest(request: Launch, options: GameOptions & { input?: string | Buffer } = {}) {
  const run = { status: 0, stdout: '', stderr: '' };
  const terminal = {
    input: new PassThrough({ highWaterMark: 2 ** 28 }).end(options.input ?? ''),
    output: sink((text) => (run.stdout += text)),
    errors: sink((text) => (run.stderr += text)),
    startClock: () => () => undefined,
  };
  run.status = await withOwnBests(options, (env) => launch(request, { ...terminal, env }));
  return run;
}

export function playText(id: string, options: GameOptions & { input?: string | Buffer } = {}) {
  return pipeRequest(requestFor(id, options), options);
}
