// playmark:file-if crush
// A few examples from the spec. Hidden tests follow, and they check every rule.
// Put your own tests in a new file beside this one: they are marked too.
import { EMPTY } from '../src/code-crusher';
import { crush, crushCorners, crushLines } from '../src/crush';

describe('crushLines', () => {
  test('rule C2: removes a line of three', () => {
    const board = [[2, 2, 2, 0]];
    const groups = crushLines(board, 3);
    expect(groups.map((group) => [...group].sort())).toEqual([
      [
        [0, 0],
        [0, 1],
        [0, 2],
      ],
    ]);
    expect(board).toEqual([[EMPTY, EMPTY, EMPTY, 0]]);
  });
});

describe('crushCorners', () => {
  test('rule C3: removes a T', () => {
    const board = [
      [3, 3, 3],
      [0, 3, 1],
      [1, 3, 0],
    ];
    expect(crushCorners(board)).toHaveLength(1);
    expect(board).toEqual([
      [EMPTY, EMPTY, EMPTY],
      [0, EMPTY, 1],
      [1, EMPTY, 0],
    ]);
  });
});

describe('crush', () => {
  test('rule C4: takes a four before a three', () => {
    const groups = crush([
      [1, 1, 1, 1],
      [0, 2, 2, 2],
    ]);
    expect(groups.map((group) => group.length)).toEqual([4, 3]);
  });
});
