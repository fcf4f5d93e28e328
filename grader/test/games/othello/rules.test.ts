import fc from 'fast-check';
import * as othello from '../../../../solution/othello/src/othello';
import type { Board, Player } from '../../../../solution/othello/src/othello';

const { allCaptures, checkMove, countDiscs, legalMoves, makeMove, nextPlayer, outcome, parseLocation } =
  othello;

const eight = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { minLength: 8, maxLength: 8 });
const boards: fc.Arbitrary<Board> = eight(eight(fc.constantFrom(0, 1, 2)));
const players = fc.constantFrom(1, 2);
const seeded = { seed: 64, numRuns: 100 };

describe('the reference Othello', () => {
  test('gives the published perft counts to depth 8', () => {
    const counts = new Array(8).fill(0);
    // No line of play has a pass in its first eight moves.
    function walk(board: Board, player: Player, depth: number) {
      const moves = legalMoves(board, player);
      counts[depth] += moves.length;
      if (depth === 7) return;
      for (const move of moves) walk(makeMove(board, move, player), player === 1 ? 2 : 1, depth + 1);
    }
    walk(othello.createBoard(), 1, 0);
    expect(counts).toEqual([4, 12, 56, 244, 1396, 8200, 55092, 390216]);
  });

  test('adds one disc with each move, and moves each captured disc to the mover', () => {
    const property = fc.property(boards, (board) => {
      const { black, white } = countDiscs(board);
      for (const move of legalMoves(board, 1, 'house')) {
        const taken = allCaptures(board, move, 1).length;
        expect(countDiscs(makeMove(board, move, 1))).toEqual({
          black: black + taken + 1,
          white: white - taken,
        });
      }
    });
    fc.assert(property, seeded);
  });

  test('finds the same moves on a board that is turned a quarter, with the colours exchanged', () => {
    const property = fc.property(boards, (board) => {
      const turned = board.map((row, y) => row.map((_, x) => [0, 2, 1][board[7 - x][y]])) as Board;
      const turnedBack = legalMoves(turned, 2).map(({ x, y }) => `${y},${9 - x}`);
      expect(turnedBack.sort()).toEqual(
        legalMoves(board, 1)
          .map(({ x, y }) => `${x},${y}`)
          .sort(),
      );
    });
    fc.assert(property, seeded);
  });

  test('allows every standard move under the house rules, which end only on a full board', () => {
    const property = fc.property(boards, players, (board, player) => {
      for (const move of legalMoves(board, player))
        expect(checkMove(board, move, player, 'house')).toBe('legal');
      expect(outcome(board, 'house') === 'playing').toBe(board.flat().includes(0));
      expect(nextPlayer(board, player, 'house')).not.toBe(player);
    });
    fc.assert(property, seeded);
  });

  test('reads every square in both forms', () => {
    const digit = fc.integer({ min: 1, max: 8 });
    const property = fc.property(digit, digit, fc.constantFrom(' ', '  ', ',', ' , '), (x, y, gap) => {
      expect(parseLocation(` ${x}${gap}${y} `)).toEqual({ x, y });
      expect(parseLocation(`${'ABCDEFGH'[x - 1]}${y}`)).toEqual({ x, y });
    });
    fc.assert(property, seeded);
  });
});
