import fc from 'fast-check';
import { readTranscripts } from '../../../../starter/othello/ui/transcripts';
import { PlayError } from '../../../../starter/shared';
import { scratchFolder } from '../../support/scratch';
import { playGame, playText, type GameOptions } from '../../support/terminal';
import { WIPE_OUT, WITH_PASSES } from './player';

function withFile(content: string | Uint8Array, ...flags: string[]): GameOptions {
  return { cwd: scratchFolder({ 'games.txt': content }), args: ['--replay', 'games.txt', ...flags] };
}

describe('--replay into a pipe', () => {
  const clean = `${WITH_PASSES} 0-0\n${WIPE_OUT}\n`;

  test.each([
    ['a clean file', clean],
    ['capitals, CRLF and a byte-order mark', `\ufeff${clean.toUpperCase().replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['a comment, blank lines and tabs', `# Club night\n\n  ${WITH_PASSES}\tAnn\n\n${WIPE_OUT}`],
    ['a spreadsheet', `"${WITH_PASSES}";"41-23"\n;\n${WIPE_OUT},64-0\n`],
  ])('prints each result from %s, with the empty squares going to the winner', async (_, content) => {
    expect(await playText('othello', withFile(content))).toMatchObject({
      status: 0,
      stdout: '41-23\n64-0\n',
    });
  });

  test('does not call a winner in a game that stops short', async () => {
    expect((await playText('othello', withFile('f5d6c3\n'))).stdout).toBe('5-2 unfinished\n');
  });

  test('follows --rules', async () => {
    expect((await playText('othello', withFile('a1h8\n', '--rules', 'free'))).stdout).toBe(
      '1-1 unfinished\n',
    );
  });

  test.each([
    [`${WIPE_OUT}\nf5f5`, 'games.txt:2: move 2 is not legal: f5 is taken.'],
    [`${WIPE_OUT}a1`, 'games.txt:1: move 10 comes after the end of the game.'],
    ['\nf5d9', 'games.txt:2: move 2 is "d9", which is not a square'],
    ['f5d', 'games.txt:1: move 2 is "d"'],
    ['f5'.repeat(65), 'games.txt:1: there are more moves than squares.'],
    ['\n\n', 'games.txt: there are no games.'],
  ])('names the line and the cause of a mistake (%#)', async (content, message) => {
    expect(await playText('othello', withFile(content))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test('reads any text as games of real squares, or refuses it plainly', () => {
    const text = fc.string({ unit: fc.constantFrom('a1', 'H8', 'f', '9', ' ', '\n', '#', '"', '\u2028') });
    const property = fc.property(text, (content) => {
      let games;
      try {
        games = readTranscripts(content, 'games.txt');
      } catch (error) {
        return error instanceof PlayError;
      }
      return games.every(({ moves }) => /^([a-h][1-8])+$/.test(moves));
    });
    fc.assert(property, { seed: 64, numRuns: 300 });
  });
});

describe('--replay on a terminal', () => {
  test('steps, plays and changes game, by keys and by mouse', async () => {
    const game = await playGame('othello', withFile(`${WITH_PASSES}\n${WIPE_OUT}\n`));
    await game.press('right', 'right', 'left');
    expect(game.text()).toContain('Game 1 of 2, move 1 of 60');
    await game.press('end');
    expect(game.text()).toContain('Black wins 41-23');
    await game.clickText('Next game');
    await game.clickText('Step');
    expect(game.text()).toContain('Black played e6');
    await game.clickTarget('space');
    await game.settle();
    expect(game.text()).toContain('Black wins 64-0');
    await game.close();
  });

  test('shows a game as far as it is legal', async () => {
    const game = await playGame('othello', withFile('f5d6a1'));
    await game.press('end');
    expect(game.text()).toContain('Line 1: move 3 is not legal');
    await game.close();
  });

  test('opens a panel on the bare stubs', async () => {
    const game = await playGame('othello', { ...withFile(WIPE_OUT), logic: 'stubs' });
    expect(game.text()).toContain('createBoard is not written yet');
    await game.close();
  });
});
