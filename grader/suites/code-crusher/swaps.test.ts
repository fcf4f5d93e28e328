import { canSwap, hint } from '../../../solution/code-crusher/src/code-crusher';
import { copy, grid, transposed } from './boards';

describe('canSwap', () => {
  test('rule 6: accepts a swap that makes a horizontal line, in either order', () => {
    expect(canSwap(grid('1 1 2', '3 4 1'), 0, 2, 1, 2)).toBe(true);
    expect(canSwap(grid('1 1 2', '3 4 1'), 1, 2, 0, 2)).toBe(true);
  });

  test('rule 6: accepts a swap that makes a vertical line, in either order', () => {
    expect(canSwap(grid('0 3', '2 0', '0 4'), 1, 0, 1, 1)).toBe(true);
    expect(canSwap(grid('0 3', '2 0', '0 4'), 1, 1, 1, 0)).toBe(true);
  });

  test('rule 6: accepts a swap along the line that it makes', () => {
    expect(canSwap(grid('5 5 2 5'), 0, 2, 0, 3)).toBe(true);
    expect(canSwap(grid('5', '2', '5', '5'), 0, 0, 1, 0)).toBe(true);
  });

  test('rule 6: tells a swap that makes a line from one that makes a pair', () => {
    expect(canSwap(grid('1 2 1 3', '4 1 0 5'), 0, 1, 0, 2)).toBe(false);
    expect(canSwap(grid('1 2 1 3', '4 1 0 5'), 0, 1, 1, 1)).toBe(true);
  });

  test('rule 6: does not count the moved piece where it used to be', () => {
    expect(canSwap(grid('1 1 2 3'), 0, 1, 0, 2)).toBe(false);
    expect(canSwap(grid('1 1 2 1'), 0, 3, 0, 2)).toBe(true);
  });

  test('rule 6: refuses to swap with a gap', () => {
    expect(canSwap(grid('1 1 . 1'), 0, 2, 0, 3)).toBe(false);
    expect(canSwap(grid('1 1 . 1'), 0, 3, 0, 2)).toBe(false);
    expect(canSwap(grid('1', '1', '.', '1'), 2, 0, 3, 0)).toBe(false);
    expect(canSwap(grid('1 1 0 1 .'), 0, 2, 0, 3)).toBe(true);
  });

  test('rule 6: judges a swap with a burst only by the lines that it makes', () => {
    expect(canSwap(grid('* * 2 *'), 0, 2, 0, 3)).toBe(false);
    expect(canSwap(grid('2 2 * 2'), 0, 2, 0, 3)).toBe(true);
  });

  test('rule 6: leaves the board as it was after a good swap and after a bad one', () => {
    const board = grid('1 1 2', '3 4 1');
    expect(canSwap(board, 0, 2, 1, 2)).toBe(true);
    expect(board).toEqual(grid('1 1 2', '3 4 1'));
    expect(canSwap(board, 1, 0, 1, 1)).toBe(false);
    expect(board).toEqual(grid('1 1 2', '3 4 1'));
  });
});

/** The hint must be one of the good swaps, with its squares in either order. */
function expectHint(board, ...goodSwaps) {
  const reversed = goodSwaps.map(([row1, col1, row2, col2]) => [row2, col2, row1, col1]);
  expect([...goodSwaps, ...reversed]).toContainEqual(hint(board));
}

describe('hint', () => {
  test('rule 7: finds the only good swap, side by side in the top left corner', () => {
    expectHint(grid('1 0 1 1', '2 3 4 5'), [0, 0, 0, 1]);
  });

  test('rule 7: finds the only good swap, one above the other', () => {
    expectHint(grid('2 3 4 5', '1 0 1 2', '3 1 5 4'), [1, 1, 2, 1]);
  });

  test('rule 7: looks along the bottom row of a wide board', () => {
    expectHint(grid('2 3 4 5 2', '4 1 1 0 1'), [1, 3, 1, 4]);
  });

  test('rule 7: looks down the last column of a tall board', () => {
    expectHint(transposed(grid('2 3 4 5 2', '4 1 1 0 1')), [3, 1, 4, 1]);
    expectHint(grid('1 2', '1 3', '0 1'), [2, 0, 2, 1]);
  });

  test('rule 7: gives one of several good swaps', () => {
    expectHint(grid('1 1 0 1', '2 3 4 5', '5 0 5 5'), [0, 2, 0, 3], [2, 0, 2, 1]);
  });

  test('rule 7: gives four -1s when no swap is good', () => {
    expect(hint(grid('0 1 2', '3 4 5', '0 1 2'))).toEqual([-1, -1, -1, -1]);
    expect(hint(grid('0'))).toEqual([-1, -1, -1, -1]);
  });

  test('rule 7: never suggests a diagonal swap, a gap or a burst that makes no line', () => {
    expect(hint(grid('1 1 2 3', '4 5 0 1'))).toEqual([-1, -1, -1, -1]);
    expect(hint(grid('1 1 . 1', '4 * 0 2'))).toEqual([-1, -1, -1, -1]);
  });

  test('rule 7: leaves the board as it was', () => {
    const before = grid('2 3 4', '1 1 0', '5 2 1');
    const board = copy(before);
    expectHint(board, [1, 2, 2, 2]);
    expect(board).toEqual(before);
  });
});
