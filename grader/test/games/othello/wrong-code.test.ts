import { readFileSync } from 'node:fs';
import path from 'node:path';
import { checkout } from '../../support/playmark';
import { mutantNames, playText, type PlayedGame } from '../../support/terminal';
import { begin, matchOf, playOn, typeMoves, WITH_PASSES } from './player';

const edit = (find: string, replace: string) => ({ edits: [{ file: 'othello.ts', find, replace }] });

/** Changes the opponent from easy to a friend, and plays a whole game in one burst of keys, which draws once. */
async function finishWithFriend(game: PlayedGame) {
  await game.press('escape', 'left', 'enter');
  await game.type('d3\r' + '\t '.repeat(64));
}

describe('Othello on wrong code', () => {
  test.each(mutantNames('othello'))('can be played with the mutant %s', async (mutant) => {
    const game = await begin('--opponent easy', { logic: { mutant } });
    await playOn(game, 'mouse', 1);
    if (!game.faulted()) await finishWithFriend(game);
    expect(game.faulted()).toBe(mutant === 'shallow-copy');
    expect(game.text()).toMatch(game.faulted() ? /makeMove changed/ : /wins \d|A draw|Game over/);
    await game.close();
  });

  test('can be played with the alternative, which refuses any call outside the spec', async () => {
    const game = await begin('--opponent easy --rules free', { logic: { alternative: 'other-choices' } });
    await playOn(game, 'mouse', 3);
    await finishWithFriend(game);
    expect(game.text()).toMatch(/wins \d|A draw/);
    await game.close();
  });

  test('names the first function that it needs from the bare stubs', async () => {
    const game = await begin('', { logic: 'stubs' });
    expect(game.text()).toContain('createBoard is not written yet');
    await game.press('enter');
    expect(game.text()).toContain('Opponent');
    await game.close();
    const piped = await playText('othello', { logic: 'stubs' });
    expect([piped.status, piped.stderr]).toEqual([
      1,
      expect.stringContaining('createBoard is not written yet'),
    ]);
  });

  test('shows the board of a student who is half done', async () => {
    const source = readFileSync(
      path.join(checkout, 'data/sample-class/sample-03-half-done/src/othello.ts'),
      'utf8',
    );
    const game = await begin('', { logic: { files: { 'othello.ts': source } } });
    expect(game.text()).toContain('Black to move');
    await game.clickTarget('d3');
    expect(game.text()).toContain('checkMove is not written yet');
    await game.close();
  });

  // The game itself makes no move on a board of six discs until the player's second turn. The search does.
  test.each([
    ['throws', "throw new Error('oops');", 'makeMove threw an error'],
    ['loops', 'for (;;) {}', 'makeMove did not finish'],
    ['returns no board', 'return [];', 'makeMove gave a result that the game cannot use'],
  ])("names a function that %s inside the computer's search, and then waits", async (_, fault, title) => {
    const logic = edit(
      'return next;',
      `if (next.flat().filter(Boolean).length > 6) { ${fault} } return next;`,
    );
    const game = await begin('', { logic, limitMs: 300 });
    await game.press('enter');
    await game.settle();
    for (const part of [title, 'Rule 7', 'src/othello.ts:', 'makeMove(']) expect(game.text()).toContain(part);
    await game.press('enter');
    await game.settle();
    expect(game.text()).toContain('The computer could not move.');
    await game.press('u');
    expect(matchOf(game).turn.last).toBeUndefined();
    await game.close();
  });

  test('says so when two functions disagree about whose turn it is', async () => {
    const logic = edit(
      'if (legalMoves(board, opponent, rules).length > 0) {',
      'if (board.flat().includes(EMPTY)) {',
    );
    const game = await begin('--opponent friend', { logic });
    await typeMoves(game, WITH_PASSES.slice(0, -6));
    expect(game.text()).toContain('nextPlayer chose White, who has');
    await game.close();
  });
});
