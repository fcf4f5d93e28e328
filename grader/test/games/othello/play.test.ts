import { scratchFolder } from '../../support/scratch';
import { playGame, playText, type PlayedGame } from '../../support/terminal';
import { begin, matchOf, movesOf, playOn, typeMoves, WIPE_OUT, WITH_PASSES } from './player';

const plain = { env: { NO_COLOR: '1' } };
const RESULT = /(Black|White) wins \d+-\d+|A draw, 32-32/;

/** The letter on a square, when there is no colour. */
function letterOn(game: PlayedGame, square: string) {
  const { x, y } = game.spot(square);
  return /[BW·|]/.exec(game.lines()[y - 1].slice(x - 2, x + 1))?.[0] ?? '';
}

function lettersOn(game: PlayedGame, squares: string) {
  return squares.split(' ').map((square) => letterOn(game, square));
}

describe('a game of Othello', () => {
  test('can be played to its end by keys alone', async () => {
    const game = await playGame('othello');
    await game.press('left', 'down', 'right', 'enter');
    expect(game.text()).toContain('Standard rules, easy');
    expect(game.text()).toContain('The computer is thinking');
    await playOn(game, 'keys');
    expect(game.text()).toMatch(RESULT);
    await game.press('enter');
    expect(matchOf(game).turn.counts).toEqual({ black: 2, white: 2 });
    await game.press('q');
    expect(await game.close()).toBe(0);
  });

  test('can be played to its end by mouse alone, from a free opening to a full board', async () => {
    const game = await playGame('othello');
    await game.clickText('Easy');
    await game.clickText('Free opening');
    await game.clickTarget('play');
    expect(matchOf(game).turn.options).toHaveLength(64);
    await playOn(game, 'mouse');
    expect(game.text()).toMatch(RESULT);
    expect(matchOf(game).turn.board.flat()).not.toContain(0);
    await game.clickText('Rematch');
    expect(game.text()).toContain('Black to move');
    await game.close();
  });

  test('has a hard opponent that replies', async () => {
    const game = await begin('--opponent hard --side white');
    await game.settle();
    expect(game.text()).toMatch(/Black played (d3|c4|f5|e6)/);
    await game.close();
  });

  test('tells two friends of a pass, and of the result', async () => {
    const game = await begin('--opponent friend');
    await typeMoves(game, WITH_PASSES.slice(0, -4));
    expect(game.text()).toContain('Black played b4. White has no');
    await typeMoves(game, WITH_PASSES.slice(-4));
    expect(game.text()).toContain('Black wins 41-23');
    await game.close();
  });

  test('marks the legal moves and shows a disc turning over, with no colour', async () => {
    const game = await begin('--opponent friend', plain);
    expect(lettersOn(game, 'd3 c4 f5 e6 c3 d4 e4')).toEqual(['·', '·', '·', '·', '', 'W', 'B']);
    await game.type('4 3\r');
    expect(lettersOn(game, 'd3 d4')).toEqual(['B', 'W']);
    await game.advance(220);
    expect(letterOn(game, 'd4')).toBe('|');
    await game.settle();
    expect(lettersOn(game, 'd4 c3 f5')).toEqual(['B', '·', '']);
    await game.close();
  });

  test.each([
    ['d4', 'd4 is taken.'],
    ['A1', 'a1 is not next to any disc.'],
    ['3,3', 'c3 would flip nothing.'],
    ['z9', 'That is not a location.'],
    ['u', 'There is no move to undo.'],
  ])('says why %s does nothing', async (typed, reason) => {
    const game = await begin('');
    await game.type(typed === 'u' ? typed : `${typed}\r`);
    expect(game.text()).toContain(reason);
    expect(matchOf(game).turn.last).toBeUndefined();
    await game.close();
  });

  test("undoes the computer's reply together with the player's move", async () => {
    const game = await begin('');
    await playOn(game, 'mouse', 1);
    const before = matchOf(game).turn.board;
    await playOn(game, 'mouse', 1);
    await game.clickText('Undo');
    await game.settle();
    expect(matchOf(game).turn.board).toEqual(before);
    await game.close();
  });

  test('keeps the game while the menu is open', async () => {
    const game = await begin('--opponent friend');
    await game.press('enter', 'escape');
    await game.clickText('Resume');
    expect(game.text()).toContain('Black played d3');
    await game.close();
  });

  test('grows with the terminal, and the mouse still finds each square', async () => {
    const game = await begin('--opponent friend');
    const span = () => game.spot('h8').x - game.spot('a1').x;
    const small = span();
    await game.resize(150, 50);
    expect(span()).toBeGreaterThan(2 * small);
    for (const move of movesOf(WIPE_OUT)) await game.clickTarget(move);
    expect(game.text()).toContain('Black wins 64-0');
    await game.close();
  });

  test('keeps a win as a personal best, unless a move was taken back', async () => {
    // Under these rules black always wins, at once.
    const edits = [
      {
        file: 'othello.ts',
        find: 'const opponent = opponentOf(justMoved);',
        replace: 'const opponent = opponentOf(justMoved); if (board[2][3] === BLACK) return null;',
      },
    ];
    const options = { logic: { edits }, env: { PLAYMARK_DATA: scratchFolder() } };
    const game = await begin('', options);
    await game.type('c4\rud3\r');
    expect(game.text()).toContain('Black wins 63-1');
    expect(game.text()).not.toContain('personal best');
    await game.type('\rd3\r');
    expect(game.text()).toContain('A new personal best!');
    await game.close();
    const later = await playGame('othello', options);
    expect(later.text()).toContain('Your best win here: 63-1');
    await later.close();
  });
});

describe('Othello with no terminal', () => {
  test('is played a line at a time', async () => {
    const input = ['nonsense', 'a1', 'undo', 'd3', 'undo', ...movesOf(WIPE_OUT), ''].join('\n');
    const { status, stdout } = await playText('othello', { input, args: ['--opponent', 'friend'] });
    expect(status).toBe(0);
    for (const said of [
      '4 . . * W B . . .',
      'not a location',
      'a1 is not next',
      'no move to undo',
      'Black wins 64-0.',
    ]) {
      expect(stdout).toContain(said);
    }
  });

  test('has the computer reply, and ends with the input', async () => {
    const { status, stdout } = await playText('othello', { input: 'f5\n' });
    expect(status).toBe(0);
    expect(stdout).toMatch(/White played (f4|d6|f6)/);
  });

  test('refuses an unknown setting, and lists the choices', async () => {
    const { status, stderr } = await playText('othello', { args: ['--rules', 'go'] });
    expect(status).toBe(2);
    expect(stderr).toContain('--rules must be one of standard, house, free, not "go".');
  });
});
