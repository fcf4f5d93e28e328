// playmark:file-if gravity
import { EMPTY } from '../src/code-crusher';
import { blanksBelow, fall, piecesAbove } from '../src/gravity';

describe('blanksBelow', () => {
  test('counts past a piece', () => {
    expect(blanksBelow([[2], [EMPTY], [4], [EMPTY]], 0, 0)).toBe(2);
  });
});

describe('piecesAbove', () => {
  test('keeps symbol 0 and skips gaps', () => {
    expect(piecesAbove([[0], [EMPTY], [5], [1]], 3, 0)).toEqual([5, 0]);
  });
});

describe('fall', () => {
  test('closes every gap in a column', () => {
    const board = [[2], [EMPTY], [4], [EMPTY]];
    fall(board);
    expect(board).toEqual([[EMPTY], [EMPTY], [2], [4]]);
  });
});
