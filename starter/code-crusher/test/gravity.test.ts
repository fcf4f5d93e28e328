// playmark:file-if gravity
// A few examples from the spec. Hidden tests follow, and they check every rule.
// Put your own tests in a new file beside this one: they are marked too.
import { EMPTY } from '../src/code-crusher';
import { blanksBelow, fall, piecesAbove } from '../src/gravity';

describe('blanksBelow', () => {
  test('rule G1: counts the gaps under a piece', () => {
    expect(blanksBelow([[3], [EMPTY], [EMPTY], [1]], 0, 0)).toBe(2);
  });
});

describe('piecesAbove', () => {
  test('rule G2: lists the nearest piece first', () => {
    expect(piecesAbove([[3], [EMPTY], [1], [EMPTY]], 3, 0)).toEqual([1, 3]);
  });
});

describe('fall', () => {
  test('rule G3: leaves the gaps on top', () => {
    const board = [
      [3, 0],
      [EMPTY, 2],
      [1, EMPTY],
    ];
    fall(board);
    expect(board).toEqual([
      [EMPTY, EMPTY],
      [3, 0],
      [1, 2],
    ]);
  });
});
