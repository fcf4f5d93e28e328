// playmark:file-if blocks
import { isSheltered, slideAround, slideSource } from '../../../solution/code-crusher/src/blocks';
import { atEverySquare, grid, marked } from './boards';

describe('isSheltered', () => {
  test('rule B2: a gap under a block is sheltered, and a piece under one is not', () => {
    expect(atEverySquare(grid('# # #', '. 0 #'), isSheltered)).toEqual(marked('- - -', 'x - -'));
  });

  test('rule B2: the block must be directly above', () => {
    expect(atEverySquare(grid('# 1', '. .', '. .'), isSheltered)).toEqual(marked('- -', 'x -', '- -'));
  });

  test('rule B2: the top row is never sheltered, and the board is left as it was', () => {
    const board = grid('. #', '# .');
    expect(atEverySquare(board, isSheltered)).toEqual(marked('- -', '- x'));
    expect(board).toEqual(grid('. #', '# .'));
  });
});

describe('slideSource', () => {
  test('rule B3: prefers the left, and leaves the board as it was', () => {
    const board = grid('0 # 2', '3 . 4');
    expect(slideSource(board, 1, 1)).toEqual([0, 0]);
    expect(board).toEqual(grid('0 # 2', '3 . 4'));
  });

  test('rule B3: turns to the right when the left is a gap, a block or off the board', () => {
    expect(slideSource(grid('. # *', '3 . 4'), 1, 1)).toEqual([0, 2]);
    expect(slideSource(grid('# # 2', '3 . 4'), 1, 1)).toEqual([0, 2]);
    expect(slideSource(grid('# 32 1', '. 4 5'), 1, 0)).toEqual([0, 1]);
  });

  test('rule B3: gives null when neither side has a piece', () => {
    expect(slideSource(grid('. # #', '3 . 4'), 1, 1)).toBeNull();
    expect(slideSource(grid('. #', '3 .'), 1, 1)).toBeNull();
  });
});

describe('slideAround', () => {
  test('rule B4: moves a piece under the block and leaves a gap where it was', () => {
    const board = grid('5 5 4', '1 # 2', '3 . 4');
    expect(slideAround(board)).toEqual([grid('1 0', '2 1')]);
    expect(board).toEqual(grid('5 5 4', '. # 2', '3 1 4'));
  });

  test('rule B4: gives a piece between two blocks to the left one only', () => {
    const board = grid('# 1 #', '. 2 .');
    expect(slideAround(board)).toEqual([grid('0 1', '1 0')]);
    expect(board).toEqual(grid('# . #', '1 2 .'));
  });

  test('rule B4: goes from the bottom up, so it fills a sheltered gap that a slide has just left', () => {
    const board = grid('# 1', '2 #', '3 .');
    expect(slideAround(board)).toEqual([grid('1 0', '2 1'), grid('0 1', '1 0')]);
    expect(board).toEqual(grid('# .', '1 #', '3 2'));
  });

  test('rule B4: leaves other gaps, and a board with nothing to slide, alone', () => {
    const board = grid('1 2 #', '. . .');
    expect(slideAround(board)).toEqual([grid('0 1', '1 2')]);
    expect(slideAround(board)).toEqual([]);
    expect(board).toEqual(grid('1 . #', '. . 2'));
  });
});
