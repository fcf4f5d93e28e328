// playmark:file-if conveyors
import { beltAround, moveBelt } from '../src/conveyors';

describe('beltAround', () => {
  test('goes round a tall rectangle', () => {
    expect(beltAround(1, 1, 3, 2)).toEqual([
      [1, 1],
      [1, 2],
      [2, 2],
      [3, 2],
      [3, 1],
      [2, 1],
    ]);
  });
});

describe('moveBelt', () => {
  test('loses no piece', () => {
    const board = [
      [1, 2],
      [3, 4],
    ];
    moveBelt(board, [
      [0, 0],
      [0, 1],
      [1, 1],
      [1, 0],
    ]);
    expect(board).toEqual([
      [3, 1],
      [4, 2],
    ]);
  });
});
