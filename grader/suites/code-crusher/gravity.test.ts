// playmark:file-if gravity
import { blanksBelow, fall, piecesAbove } from '../../../solution/code-crusher/src/gravity';
import { atEverySquare, grid } from './boards';

describe('blanksBelow', () => {
  test('rule G1: counts gaps that are not next to each other', () => {
    expect(blanksBelow(grid('1', '.', '0', '.', '.'), 0, 0)).toBe(3);
  });

  test('rule G1: counts neither the square itself nor what is above it', () => {
    expect(atEverySquare(grid('.', '.', '2', '.'), blanksBelow)).toEqual([[2], [1], [1], [0]]);
  });

  test('rule G1: keeps to its own column, and leaves the board as it was', () => {
    const board = grid('1 2 3', '. 0 *');
    expect(atEverySquare(board, blanksBelow)).toEqual(grid('1 0 0', '0 0 0'));
    expect(board).toEqual(grid('1 2 3', '. 0 *'));
  });
});

describe('piecesAbove', () => {
  test('rule G2: lists the nearest piece first, and not the square itself', () => {
    expect(piecesAbove(grid('1', '2', '3', '4', '5'), 3, 0)).toEqual([3, 2, 1]);
  });

  test('rule G2: skips gaps, but not symbol 0 or a burst', () => {
    expect(piecesAbove(grid('*', '.', '0', '.', '.'), 4, 0)).toEqual([0, 6]);
  });

  test('rule G2: keeps to its own column, and leaves the board as it was', () => {
    const board = grid('1 . 3', '4 5 0');
    expect(atEverySquare(board, piecesAbove)).toEqual([
      [[], [], []],
      [[1], [], [3]],
    ]);
    expect(board).toEqual(grid('1 . 3', '4 5 0'));
  });
});

describe('fall', () => {
  test('rule G3: drops a piece through several gaps', () => {
    const board = grid('1', '.', '.', '.');
    fall(board);
    expect(board).toEqual(grid('.', '.', '.', '1'));
  });

  test('rule G3: keeps the pieces of a column in order', () => {
    const board = grid('1', '2', '.', '0', '.', '4');
    fall(board);
    expect(board).toEqual(grid('.', '.', '1', '2', '0', '4'));
  });

  test('rule G3: treats each column of a wide board by itself', () => {
    const board = grid('1 . 2 . 3', '. . 4 5 .');
    fall(board);
    expect(board).toEqual(grid('. . 2 . .', '1 . 4 5 3'));
  });

  test('rule G3: drops a burst and any other kind of piece', () => {
    const board = grid('* 23', '125 .', '. .');
    fall(board);
    expect(board).toEqual(grid('. .', '* .', '125 23'));
  });
});
