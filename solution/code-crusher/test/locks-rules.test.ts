// playmark:file-if locks
import { BURST, EMPTY } from '../src/code-crusher';
import { isLocked, lockPieces, releaseAround } from '../src/locks';

describe('isLocked', () => {
  test('stops at 35', () => {
    expect([30, 35, 36].map((piece) => isLocked(piece))).toEqual([true, true, false]);
  });
});

describe('lockPieces', () => {
  test('leaves a burst and a gap alone', () => {
    const board = [[BURST, EMPTY, 0]];
    lockPieces(board, [
      [0, 0],
      [0, 1],
      [0, 2],
    ]);
    expect(board).toEqual([[BURST, EMPTY, 30]]);
  });
});

describe('releaseAround', () => {
  test('does not reach a diagonal', () => {
    const board = [
      [EMPTY, 31],
      [2, 33],
    ];
    expect(releaseAround(board, 0, 0)).toBe(1);
    expect(board).toEqual([
      [EMPTY, 1],
      [2, 33],
    ]);
  });
});
