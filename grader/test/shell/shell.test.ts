import fc from 'fast-check';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Canvas, seededRandom, wrap } from '../../../starter/shared';
import { dataFolder, openBests } from '../../../starter/shared/bests';
import { readText } from '../../../starter/shared/read-text';
import { InputDecoder } from '../../../starter/shared/screen/input-decoder';
import { scratchFolder } from '../support/scratch';
import type { PlayedGame } from '../support/terminal';
import { openProbe, pipeProbe, runText } from './fixtures';

let game: PlayedGame;
afterEach(() => game?.close());
const events = () => game.state<{ events: any[] }>().events.slice(1);

describe('the screen', () => {
  test('says whose code is running, and with which seed', async () => {
    game = await openProbe('', '0', { args: ['--seed', '42'] });
    expect(game.lines()[0]).toMatch(/Probe +Running your code · seed 42/);
  });

  test.each(['q', 'ctrl-c', 'x'])('is put back as it was after %s', async (key) => {
    const listeners = () =>
      ['exit', 'SIGTERM', 'uncaughtException'].map((name) => process.listenerCount(name));
    const before = listeners();
    game = await openProbe();
    const modes = () => [game.emulator.buffer.active.type, game.emulator.modes.mouseTrackingMode, game.raw];
    expect(modes()).toEqual(['alternate', 'any', true]);
    await game.press(key);
    expect([game.status, ...modes()]).toEqual([0, 'normal', 'none', false]);
    expect(listeners()).toEqual(before);
  });

  test('is put back before a fault of the interface itself is reported', async () => {
    const broken = await openProbe('', 'null.oops');
    await expect(broken.press('enter')).rejects.toThrow('oops');
    expect([broken.emulator.buffer.active.type, broken.raw]).toEqual(['normal', false]);
  });

  test('has 256 colours and real box characters', async () => {
    game = await openProbe();
    expect(game.cell(6, 1)).toMatchObject({ character: '╭', fg: 196, bg: 21, bold: true });
  });

  test('has no colour under NO_COLOR, and only ASCII in a locale without UTF-8', async () => {
    game = await openProbe('', '0', {}, { env: { NO_COLOR: '1', LANG: 'C' } });
    await game.press('?');
    expect(game.text()).toMatch(/^[ -~\n]+$/);
    const cells = Array.from({ length: 80 * 24 }, (_, at) => game.cell(at % 80, Math.floor(at / 80)));
    expect(cells.filter(({ fg, bg }) => fg !== undefined || bg !== undefined)).toEqual([]);
  });

  test('grows with the window, and waits while it is too small', async () => {
    game = await openProbe();
    await game.resize(60, 20);
    await game.press('z');
    expect(game.text()).toContain('It is 60 by 20, and needs 80 by 24.');
    await game.resize(120, 40);
    expect(game.lines()[1]).toContain('120x38');
    expect(events()).toEqual([{ kind: 'resize', width: 120, height: 38 }]);
  });

  test('runs the clock only while the game animates, and not behind the help', async () => {
    game = await openProbe();
    await game.press('a', '?');
    await game.advance(1000);
    expect(game.text()).toMatch(/Press keys\.[^]*a +animate/);
    expect(game.state<{ ms: number }>().ms).toBe(0);
    await game.press('escape');
    await game.advance(1000);
    expect(game.state<{ ms: number }>().ms).toBeCloseTo(100);
  });

  test('lists what is not ready, and lets the student play anyway', async () => {
    game = await openProbe('', '0', { notReady: [{ name: 'maskWord', state: 'not started' }] });
    expect(game.text()).toMatch(/maskWord +not started[^]*Enter play anyway/);
    await game.press('enter');
    expect(game.text()).toContain('80x22');
  });

  test('says why it cannot run in a pipe, and writes nothing there', async () => {
    const run = await pipeProbe({});
    expect(run).toMatchObject({ status: 2, stdout: '' });
    expect(run.stderr).toContain(
      'Probe needs a terminal to draw on, but its output is going to a file or a pipe.',
    );
  });
});

describe('input', () => {
  test('every mouse report in a chunk arrives, far to the right too, with its hotspot', async () => {
    game = await openProbe('', '0', {}, { columns: 240 });
    await game.type('\x1b[<35;230;3M\x1b[<0;11;7M\x1b[<32;14;7M\x1b[<0;14;7m\x1b[<2;1;1M\x1b[<65;1;2M');
    expect(events().map(({ action, x, y, target }) => [action, x, y, target])).toEqual([
      ['move', 229, 1, undefined],
      ['down', 10, 5, 'door'],
      ['drag', 13, 5, undefined],
      ['up', 13, 5, undefined],
      ['wheel-down', 0, 0, undefined],
    ]);
  });

  test('keys are the same however the terminal splits them', () => {
    const keys = {
      '\x1b[A': 'up',
      '\x1bOB': 'down',
      '\x1b[1;5C': 'right',
      '\x1b[6~': 'pagedown',
      '\r': 'enter',
      Q: 'Q',
    };
    const property = fc.property(
      fc.array(fc.constantFrom(...Object.entries(keys))),
      fc.nat(),
      (typed, cut) => {
        const text = typed.map(([bytes]) => bytes).join('');
        const decoder = new InputDecoder();
        const at = cut % (text.length + 1);
        const read = [...decoder.decode(text.slice(0, at)), ...decoder.decode(text.slice(at))];
        expect(read).toEqual(typed.map(([, key]) => ({ kind: 'key', key })));
      },
    );
    fc.assert(property, { seed: 1 });
  });

  test('an escape with nothing after it is the Escape key', () => {
    const decoder = new InputDecoder();
    expect([decoder.decode('\x1b'), decoder.flush()]).toEqual([[], [{ kind: 'key', key: 'escape' }]]);
  });

  test.each(['await text.ask', 'text.askSync'])(
    '%s reads CRLF lines, a last line and then the end',
    async (ask) => {
      const body = `const all = []; for (let n = 0; n < 5; n++) all.push(${ask}('')); text.print(JSON.stringify(all));`;
      expect((await runText(body, '', '\ufeffé\r\n\r\nlast')).stdout).toBe('["é","","last",null,null]\n');
    },
  );

  test.each([
    [['--sead', '1'], 'There is no --sead.'],
    [['--file'], '--file needs a value.'],
    [['--seed', '1.5'], '--seed needs a whole number'],
    [['--constructor'], 'There is no --constructor.'],
    [['stray'], '"stray" is not a flag.'],
  ])('the wrong flags %j are explained', async (args, message) => {
    expect(await pipeProbe({ args })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  test('a file reads the same in any encoding', () => {
    const utf16 = Buffer.from('\ufeffcafé’s\r\n', 'utf16le');
    const ansi = Buffer.from([99, 97, 102, 0xe9, 0x92, 115, 13]);
    const files = { bom: '\ufeffcafé’s\r\n', little: utf16, big: Buffer.from(utf16).swap16(), ansi };
    const folder = scratchFolder(files);
    for (const name of Object.keys(files)) expect(readText(path.join(folder, name))).toBe('café’s\n');
    expect(() => readText(folder)).toThrow('this is not a file');
  });
});

describe('drawing', () => {
  test('no text can command the terminal or shift a row', () => {
    const canvas = Canvas.blank(20, 1);
    canvas.text(0, 0, '\x1b[2J{bold}漢🐢e\u0301\u202e');
    expect(canvas.lines()).toEqual(['?[2J{bold}??é?']);
  });

  test('a region clips what is drawn outside it', () => {
    const canvas = Canvas.blank(6, 2);
    canvas.region({ x: 2, y: 1, width: 2, height: 5 }).text(-1, 0, 'abcde');
    expect(canvas.lines()).toEqual(['', '  bc']);
  });

  test('wrapped text fits, and loses only spaces', () => {
    const property = fc.property(
      fc.string({ maxLength: 80 }),
      fc.integer({ min: 1, max: 20 }),
      (text, width) => {
        const lines = wrap(text, width);
        expect(lines.filter((line) => line.length > width)).toEqual([]);
        expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
      },
    );
    fc.assert(property, { seed: 1 });
  });

  test('neighbouring seeds start well apart', () => {
    const firsts = Array.from({ length: 60 }, (_, seed) => Math.floor(seededRandom(seed)() * 6));
    expect(new Set(firsts).size).toBe(6);
  });
});

describe('personal bests', () => {
  test('last from one game to the next, under any name', () => {
    const folder = scratchFolder();
    const bests = openBests(folder, 'probe');
    expect([9, 9, 12, 7].map((moves) => bests.record('__proto__', moves, 'lower'))).toEqual([
      true,
      false,
      false,
      true,
    ]);
    expect(['__proto__', 'constructor'].map(openBests(folder, 'probe').get)).toEqual([7, undefined]);
  });

  test('are never lost to a later release’s file, or a damaged one', () => {
    const folder = scratchFolder({ 'bests/probe.json': '{"version":2}' });
    const file = path.join(folder, 'bests/probe.json');
    openBests(folder, 'probe').record('streak', 1);
    expect(readFileSync(file, 'utf8')).toBe('{"version":2}');
    writeFileSync(file, '{"vers');
    openBests(folder, 'probe').record('streak', 1);
    expect(readFileSync(`${file}.damaged`, 'utf8')).toBe('{"vers');
    expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({ version: 1, bests: { streak: 1 } });
  });

  test('are kept where each system keeps a user’s data', () => {
    const env = { HOME: '/home/ann', APPDATA: '/roaming' };
    expect(['linux', 'darwin', 'win32'].map((system) => dataFolder(env, system))).toEqual(
      ['/home/ann/.local/share', '/home/ann/Library/Application Support', '/roaming'].map((base) =>
        path.join(base, 'playmark'),
      ),
    );
  });
});

describe('wrong code', () => {
  const contract = `{ move: { rule: 'Rule 9: be kind.', expects: (result) => typeof result === 'number' ? undefined : 'a number' } }`;
  const callMove = `logic.module('work', ${contract}).move(board, 'd3')`;
  const withMove = (body: string) => `// first line\nexport function move(board: number[][]) {\n${body}\n}`;

  test.each([
    ['a stub', `throw new Error('Not written yet: move');`, 'move is not written yet', 3],
    ['a throw', `board[0][0] = 7;\nreturn board[5][0];`, 'move threw an error', 4],
    ['a thrown string', `throw 'no';`, "It threw 'no'.", 2],
    [
      'a loop round one that ends',
      `while (true) {\nfor (let x = 0; x < 8; x++) board[0][0]++;\n}`,
      'did not finish',
      3,
    ],
    ['a loop that catches everything', `for (;;) try { for (;;); } catch {}`, 'move did not finish', 3],
    [
      'a loop whose error is swallowed',
      `try { do {} while (true); } catch {}\nreturn 1;`,
      'move did not finish',
      3,
    ],
    ['a loop that prints', `while (true) console.log('again');`, 'move did not finish', 3],
    [
      'slow recursion',
      `const f = (n: number): number => (n ? f(n - 1) + f(n - 1) : 0); return f(99);`,
      'did not finish',
      2,
    ],
    ['endless recursion', `return move(board) + 1;`, /threw an error|did not finish/, '[23]'],
    ['the wrong shape', `return [1];`, 'Expected a number. It returned [ 1 ].', 2],
    ['a forbidden change', `board[1].push(9); board.reverse(); return 1;`, 'It changed argument 1.', 2],
    ['an exit', `process.exit(0);`, 'would end the whole game', 3],
    ['a forbidden import', `require('node:fs').existsSync('a');`, '"node:fs" cannot be used', 3],
  ])(
    '%s opens a panel with the call, the line and the rule, and the game goes on',
    async (_, body, words, line) => {
      game = await openProbe(withMove(body), callMove, { limitMs: 60 });
      await game.press('enter');
      expect(game.text()).toMatch(words);
      expect(game.text()).toMatch(
        new RegExp(`src/work.ts:${line} [^]*Rule 9: be kind.[^]*move\\([^]*\\[0 1\\][^]*\\[2 3\\], 'd3'\\)`),
      );
      expect(game.state<{ board: unknown }>().board).toEqual([
        [0, 1],
        [2, 3],
      ]);
      await game.press('enter', 'z');
      expect([game.faulted(), events()]).toEqual([false, [{ kind: 'key', key: 'z' }]]);
    },
  );

  test.each([
    ['a syntax error', 'export function move() {\n  return (1;\n}', /could not be loaded[^]*src\/work.ts:2/],
    [
      'a loop at the top level',
      'export function move() {}\nwhile (true);',
      /did not finish[^]*src\/work.ts:2/,
    ],
    ['a renamed function', 'export function Move() {}', /move is missing/],
    [
      'hoarding memory',
      withMove('const all = [];\nfor (;;) all.push(new Float64Array(1e6));'),
      /too much memory[^]*work.ts:4/,
    ],
  ])('%s is explained', async (_, source, words) => {
    game = await openProbe(source, callMove, { limitMs: source.includes('Float') ? 20_000 : 60 });
    await game.press('enter');
    expect(game.text()).toMatch(words);
  });

  test('right code runs as it would anywhere, whatever its loops look like', async () => {
    const body = `
      let total = 0;
      outer: inner: for (const row of board) for (const cell of row) { if (cell === 1) continue outer; total += cell }
      if (total) do total++; while (total < 7); else total = -1;
      class Base { constructor(readonly n: number) {} }
      class Child extends Base { m = 1; constructor() { 'use strict'; super(100); } }
      const wrap = (n: number) => (m: number) => ({ sum: n + m });
      return wrap(total)(new Child().n).sum + half;`;
    const files = { 'src/Parts/half.ts': 'export const half = 0.5;' };
    game = await openProbe(`import { half } from './parts/half.js';${withMove(body)}`, callMove, { files });
    await game.press('enter');
    expect(game.text()).toContain('result 107.5');
  });

  test('a wrong result that no contract caught still opens a panel', async () => {
    game = await openProbe(withMove('return null;'), `logic.module('work').move(board).length`);
    await game.press('enter');
    expect(game.text()).toMatch(/move may have given the game something[^]*move\(/);
  });

  test('an allowed change stays', async () => {
    game = await openProbe(
      withMove('board[0][0] = 5;'),
      `logic.module('work', { move: { mayChange: [0] } }).move(board) ?? board`,
    );
    await game.press('enter');
    expect(game.text()).toContain('result 5,1,2,3');
  });

  test('instances are guarded, with their private fields, getters and methods', async () => {
    const source = `export class Dog {\n#at = 1;\nget at() { return this.#at; }\nwalk(by) {\nif (by > 5) throw new Error('too far');\nthis.#at += by; } }`;
    const dog = `(host.dog ??= new (logic.module('work', { Dog: { members: { walk: { rule: 'Rule 2' } } } }).Dog)())`;
    game = await openProbe(source, `${dog}.walk(host.dog.at * 2) ?? host.dog.at`);
    await game.press('enter');
    expect(game.text()).toContain('result 3');
    await game.press('enter');
    expect(game.text()).toMatch(/Dog.walk threw an error[^]*too far[^]*work.ts:5[^]*Rule 2[^]*Dog.walk\(6\)/);
  });

  test('printing goes to a pane, as plain text', async () => {
    game = await openProbe(
      withMove(`console.log('\\x1b[2J{bold}%d', 5, [1]); process.stdout.write('raw'); return 1;`),
      callMove,
    );
    await game.press('enter');
    expect(game.text()).toMatch(/result 1[^]*console[^]*\{bold\}5 \[ 1 \][^]*raw/);
    await game.press('`');
    expect(game.text()).not.toContain('raw');
  });

  test('a loop after an await is stopped in a text game too', async () => {
    const source = `export async function run(io) {\nawait io.ask('Name? ');\nwhile (true) await 0;\n}`;
    const run = await runText(`await logic.module('work').run(text);`, source, 'Ann\n', { limitMs: 60 });
    expect(run).toMatchObject({ status: 1, stdout: 'Name? Ann\n' });
    expect(run.stderr).toMatch(/run did not finish[^]*src\/work.ts:3/);
  });

  test('asking for ever after the input has ended is stopped', async () => {
    const source = `export function run(io) { while (io.askSync('') !== 'yes'); }`;
    const run = await runText(`logic.module('work').run(text);`, source, 'no\n', { limitMs: 60 });
    expect(run.stderr).toContain('run did not finish');
  });
});
