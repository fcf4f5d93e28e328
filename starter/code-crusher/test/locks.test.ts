// playmark:file-if locks
// A few examples from the spec. Hidden tests follow, and they check every rule.
// Put your own tests in a new file beside this one: they are marked too.
import { EMPTY } from '../src/code-crusher';
import { isLocked, lockPieces, releaseAround } from '../src/locks';

describe('isLocked', () => {
  test('rule L1: knows a locked 2 from a plain one', () => {
    expect(isLocked(32)).toBe(true);
    expect(isLocked(2)).toBe(false);
  });
});

describe('lockPieces', () => {
  test('rule L2: locks the square listed', () => {
    const board = [[1, 2, 3]];
    lockPieces(board, [[0, 1]]);
    expect(board).toEqual([[1, 32, 3]]);
  });
});

describe('releaseAround', () => {
  test('rule L3: releases the neighbours', () => {
    const board = [
      [31, EMPTY, 4],
      [30, 35, 2],
    ];
    expect(releaseAround(board, 0, 1)).toBe(2);
    expect(board).toEqual([
      [1, EMPTY, 4],
      [30, 5, 2],
    ]);
  });
});
