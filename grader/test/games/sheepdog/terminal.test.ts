import { STANDARD_LINES } from '../../../suites/sheepdog/support/fields';
import { mutantNames, playGame, playText, type GameOptions, type PlayedGame } from '../../support/terminal';
import { LETTERS, movesToWin, sightOf } from './playing';

const STANDARD = ['--field', 'fixed', '--level', 'intermediate'];
const typed = (level: 'intermediate' | 'advanced', seed?: number) =>
  movesToWin(level, seed)
    .map((move) => `${LETTERS[move]}\n`)
    .join('');
const edit = (file: string, find: string, replace: string) => ({ edits: [{ file, find, replace }] });

async function playing(options: GameOptions, body: (game: PlayedGame) => Promise<void>) {
  const game = await playGame('sheepdog', options);
  try {
    await body(game);
  } finally {
    expect(await game.close()).toBe(0);
  }
}

describe('on a full screen', () => {
  test('a player chooses the sheep, wins by keys, and restarts with a best to beat', () =>
    playing({}, async (game) => {
      await game.press('down', 'right', 'enter');
      expect(game.text()).toContain('Advanced sheep');
      const moves = movesToWin('advanced');
      await game.press(...moves.map((move) => LETTERS[move]));
      expect(game.text()).toMatch(/You win![^]*restart[^]*best yet/);
      await game.press('r');
      expect(game.text()).toMatch(new RegExp(`Moves: 0[^]*Your best: ${moves.length}`));
    }));

  test('a player wins a random field by mouse alone, and the seed decides the field', () =>
    playing({ seed: 6 }, async (game) => {
      await game.clickTarget('random');
      await game.clickTarget('start');
      for (const move of movesToWin('intermediate', 6)) await game.clickTarget(move);
      expect(game.text()).toContain('You win!');
      await game.clickText('New field');
      expect(game.text()).toContain('Moves: 0');
    }));

  test('a refused move is explained, and m goes back to the menu', () =>
    playing({ args: STANDARD }, async (game) => {
      await game.press('left');
      expect(game.text()).toContain('The dog cannot go that way.');
      await game.press('m');
      expect(game.text()).toContain('Start (Enter)');
    }));

  test('the largest field fits 80 by 24, and grows with the terminal', () =>
    playing({ args: ['--field', 'random', '--level', 'basic'], seed: 5 }, async (game) => {
      const fenceWidth = () => /╰─+╯/.exec(game.text())![0].length;
      expect(sightOf(game)).toMatchObject({ rows: 10, cols: 12 });
      expect(fenceWidth()).toBe(4 * 12 + 2);
      await game.resize(130, 45);
      expect(fenceWidth()).toBe(8 * 12 + 2);
    }));

  test('without colour, the dog, the sheep and the pen read as characters', () =>
    playing({ args: STANDARD, env: { NO_COLOR: '1' } }, async (game) => {
      expect(game.text().match(/\(S\)/g)).toHaveLength(5);
      expect(game.text()).toMatch(/:{15}[^]*\[D\]/);
    }));

  test('a quite different design plays just as well', () =>
    playing({ args: STANDARD, logic: { alternative: 'tiles-and-history' } }, async (game) => {
      await game.press(...movesToWin('intermediate'));
      expect(game.text()).toContain('YOU WIN');
      expect(game.text()).not.toContain('The text, as it is');
    }));
});

describe('line by line', () => {
  test('it asks for the field and the sheep, plays to a win, and restarts', async () => {
    const { status, stdout } = await playText('sheepdog', {
      input: `meadow\nF\n\n${typed('intermediate')}r\nq\n`,
    });
    expect(stdout).toContain('Please type fixed or random.');
    expect(stdout).toMatch(/You win!\nType r to restart\./);
    expect(stdout.split('> r\n')[1]).toBe(
      `\n${STANDARD_LINES.join('\n')}\n\nMoves: 0\nPenned: 0 of 5\n> q\nGoodbye.\n`,
    );
    expect(status).toBe(0);
  });

  test('a random field can be won, from a file of moves with Windows line ends', async () => {
    const input = `random\nadvanced\n${typed('advanced', 9)}`.replaceAll('\n', '\r\n');
    expect((await playText('sheepdog', { input, seed: 9 })).stdout).toContain('You win!');
  });

  test('a line that means nothing is explained and costs no move, and the end of input is a goodbye', async () => {
    const { status, stdout } = await playText('sheepdog', { args: STANDARD, input: '__proto__\nww\nw\n' });
    expect(stdout).toMatch(/> __proto__\nType w \(up\)[^]*Moves: 1\n[^]*Goodbye\.\n$/);
    expect(status).toBe(0);
  });

  test('--text is line by line in a terminal too', () =>
    playing({ args: ['--text', ...STANDARD] }, async (game) => {
      await game.type('d\n');
      expect(game.text()).toContain('- D - - - - - -');
    }));

  test.each([
    [['--level', 'expert'], '--level takes basic, intermediate or advanced, not "expert".'],
    [['--field', 'muddy'], '--field takes fixed or random, not "muddy".'],
    [['--gui', '--port', 'http'], '--port takes a number from 1024 to 65535'],
    [['--port', '8080'], 'Add --gui.'],
  ])('%j is refused in plain words', async (args, message) => {
    expect(await playText('sheepdog', { args })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

describe('with wrong code', () => {
  test.each(mutantNames('sheepdog'))('the game survives the mutant %s', (mutant) =>
    playing(
      { logic: { mutant }, args: ['--gui', '--field', 'fixed', '--level', 'advanced'] },
      async (game) => {
        await game.press(...movesToWin('advanced'), 'r', 'n', 'w', 'a');
        expect(game.text()).toContain('Moves:');
      },
    ),
  );

  test('the bare stubs name the first thing to write, and leave the menu working', () =>
    playing({ logic: 'stubs', args: STANDARD }, async (game) => {
      expect(game.text()).toContain('fixedSetup is not written yet');
      await game.press('enter', 'right', 'enter');
      expect(game.text()).toContain('randomSetup is not written yet');
    }));

  test('the bare stubs say the same line by line', async () => {
    const { status, stderr } = await playText('sheepdog', { logic: 'stubs', args: STANDARD });
    expect([status, stderr]).toEqual([1, expect.stringContaining('fixedSetup is not written yet')]);
  });

  test('line by line, a fault is reported and the game goes on', async () => {
    const logic = edit('trial.ts', 'this.moves = 0;', "throw new Error('Not written yet: restart');");
    const { status, stdout } = await playText('sheepdog', { logic, args: STANDARD, input: 'r\nw\n' });
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/game\.restart is not written yet[^]*Moves: 1/),
    ]);
  });

  test.each([
    [
      'a loop',
      edit('trial.ts', 'this.moves += 1;', 'for (;;);'),
      /game\.move did not finish[^]*trial\.ts:\d+/,
    ],
    [
      'a dog off the field',
      edit('trial.ts', '!this.field.isFreeGrass(target)', 'false'),
      /Expected the dog to be on a square/,
    ],
    ['a move that returns nothing', edit('trial.ts', 'return false;', 'return;'), /Expected true or false/],
    ['a vast field', edit('setups.ts', 'rows: 8,', 'rows: 1e9,'), /whole numbers from 1 to 40/],
    [
      'a changed set-up',
      edit('field.ts', 'this.dog = new', 'setup.sheep.reverse(); this.dog = new'),
      /createGame changed something/,
    ],
    [
      'text that is not a string',
      edit('text-view.ts', 'this.show(describeGame(snapshot))', 'this.show(7)'),
      /passed to show, expected a string/,
    ],
    [
      'a silent subscription',
      edit('trial.ts', 'observer.update(this.snapshot());', ''),
      /Nothing was passed to show/,
    ],
    ['a shape with no place', edit('figures.ts', 'square.col + left', 'NaN'), /shape \d+ to have numbers/],
  ])('%s opens a panel that says what is wrong', (_name, logic, message) =>
    playing({ logic, args: ['--gui', ...STANDARD], limitMs: 200 }, async (game) => {
      if (!game.faulted()) await game.press('a');
      if (!game.faulted()) await game.press('w');
      expect(game.text().replace(/ *│\n.*?│ */g, ' ')).toMatch(message);
    }),
  );

  test('text that is not yet a grid is shown as it is, and cannot drive the terminal', () =>
    playing(
      {
        args: STANDARD,
        logic: edit('text-view.ts', "symbols.join(' ')", "'\\x1b[2J{bold}' + symbols.join('')"),
      },
      async (game) => {
        expect(game.text()).toMatch(/Sheepdog Trials[^]*The text, as it is[^]*\{bold\}D-------/);
      },
    ));
});
