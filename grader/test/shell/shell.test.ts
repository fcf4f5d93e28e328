import fc from 'fast-check';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import { Canvas, seededRandom, wrap } from '../../../starter/shared';
import { dataFolder, openBests } from '../../../starter/shared/bests';
import { readText } from '../../../starter/shared/read-text';
import { Display } from '../../../starter/shared/screen/display';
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

  test('asks for the mouse only once it is in raw mode', async () => {
    let isRaw = false;
    const wasRaw: boolean[] = [];
    const input = Object.assign(new PassThrough(), { setRawMode: (raw: boolean) => (isRaw = raw) });
    const output = new PassThrough().on('data', (chunk) => /\[\?100\dh/.test(chunk) && wasRaw.push(isRaw));
    await new Promise(setImmediate);
    new Display({ input, output, errors: output, env: {}, startClock: () => () => undefined }).close();
    expect(wasRaw).toEqual([true]);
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
