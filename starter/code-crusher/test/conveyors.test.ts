// playmark:file-if conveyors
// A few examples from the spec. Hidden tests follow, and they check every rule.
// Put your own tests in a new file beside this one: they are marked too.
import { beltAround, moveBelt } from '../src/conveyors';

describe('beltAround', () => {
  test('rule V1: goes clockwise from the top left', () => {
    expect(beltAround(0, 0, 1, 2)).toEqual([
      [0, 0],
      [0, 1],
      [0, 2],
      [1, 2],
      [1, 1],
      [1, 0],
    ]);
  });
});

describe('moveBelt', () => {
  test('rule V2: moves each piece on one square', () => {
    const board = [[1, 2, 3]];
    moveBelt(board, [
      [0, 0],
      [0, 1],
      [0, 2],
    ]);
    expect(board).toEqual([[3, 1, 2]]);
  });
});
