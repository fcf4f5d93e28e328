import type { PlayedGame } from '../support/terminal';
import { openProbe, runText } from './fixtures';

let game: PlayedGame;
afterEach(() => game?.close());
const events = () => game.state<{ events: any[] }>().events.slice(1);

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
    ['a forbidden change', `board[1].push(9); board.reverse(); return 1;`, 'It changed argument 1.', 3],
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
