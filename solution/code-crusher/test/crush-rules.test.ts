// playmark:file-if crush
import { EMPTY } from '../src/code-crusher';
import { crush, crushCorners, crushLines } from '../src/crush';

describe('crushLines', () => {
  test('takes a vertical group from the bottom of a longer run', () => {
    const board = [[5], [5], [5], [5]];
    expect(crushLines(board, 3)).toHaveLength(1);
    expect(board).toEqual([[5], [EMPTY], [EMPTY], [EMPTY]]);
  });
});

describe('crushCorners', () => {
  test('leaves a plus', () => {
    const board = [
      [0, 2, 0],
      [2, 2, 2],
      [0, 2, 0],
    ];
    expect(crushCorners(board)).toEqual([]);
    expect(board).toEqual([
      [0, 2, 0],
      [2, 2, 2],
      [0, 2, 0],
    ]);
  });
});

describe('crush', () => {
  test('takes an L before the four that shares its squares', () => {
    const board = [
      [3, 3, 3, 3],
      [3, 0, 1, 0],
      [3, 1, 0, 1],
    ];
    expect(crush(board)).toHaveLength(1);
    expect(board).toEqual([
      [EMPTY, EMPTY, EMPTY, 3],
      [EMPTY, 0, 1, 0],
      [EMPTY, 1, 0, 1],
    ]);
  });
});
