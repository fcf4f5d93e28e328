// playmark:file-if conveyors
import { beltAround, moveBelt } from '../../../solution/code-crusher/src/conveyors';
import { grid } from './boards';

describe('beltAround', () => {
  test('rule V1: goes clockwise round the smallest rectangle', () => {
    expect(beltAround(0, 0, 1, 1)).toEqual(grid('0 0', '0 1', '1 1', '1 0'));
  });

  test('rule V1: lists each corner of a wide rectangle once', () => {
    expect(beltAround(4, 1, 5, 4)).toEqual(grid('4 1', '4 2', '4 3', '4 4', '5 4', '5 3', '5 2', '5 1'));
  });

  test('rule V1: leaves out the inside of a tall rectangle', () => {
    expect(beltAround(1, 2, 4, 4)).toEqual(
      grid('1 2', '1 3', '1 4', '2 4', '3 4', '4 4', '4 3', '4 2', '3 2', '2 2'),
    );
  });
});

describe('moveBelt', () => {
  test('rule V2: moves each piece on one square, and the last to the first', () => {
    const board = grid('1 2 3 4', '5 0 5 0');
    moveBelt(board, grid('0 0', '0 1', '0 2', '0 3'));
    expect(board).toEqual(grid('4 1 2 3', '5 0 5 0'));
  });

  test('rule V2: follows the order of the belt, and leaves the belt as it was', () => {
    const board = grid('1 2 0', '3 4 5');
    const belt = grid('1 2', '0 0', '1 0');
    moveBelt(board, belt);
    expect(board).toEqual(grid('5 2 0', '1 4 3'));
    expect(belt).toEqual(grid('1 2', '0 0', '1 0'));
  });

  test('rule V2: carries gaps, bursts and any other kind of piece', () => {
    const board = grid('. *', '0 125');
    moveBelt(board, grid('0 0', '0 1', '1 1', '1 0'));
    expect(board).toEqual(grid('0 .', '125 *'));
  });

  test('rule V2: a belt of two squares exchanges them', () => {
    const board = grid('1', '2');
    moveBelt(board, grid('0 0', '1 0'));
    expect(board).toEqual(grid('2', '1'));
  });
});
