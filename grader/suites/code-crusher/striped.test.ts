// playmark:file-if striped
import { fireStripe, makeStriped, withoutStripe } from '../../../solution/code-crusher/src/striped';
import { grid } from './boards';

describe('makeStriped', () => {
  test('rule S1: a horizontal line makes a row stripe', () => {
    expect(makeStriped(3, grid('2 0', '2 1', '2 2', '2 3'))).toBe(13);
  });

  test('rule S1: a vertical line makes a column stripe', () => {
    expect(makeStriped(0, grid('1 4', '2 4', '3 4', '4 4'))).toBe(20);
  });

  test('rule S1: takes the squares in any order, and leaves them in it', () => {
    const line = grid('3 3', '3 1', '3 4', '3 2');
    expect(makeStriped(5, line)).toBe(15);
    expect(line).toEqual(grid('3 3', '3 1', '3 4', '3 2'));
    expect(makeStriped(5, grid('2 2', '0 2', '3 2', '1 2'))).toBe(25);
  });
});

describe('withoutStripe', () => {
  const plain = (...pieces) => pieces.map((piece) => withoutStripe(piece));

  test('rule S2: gives the symbol under either stripe', () => {
    expect(plain(10, 12, 15, 20, 23, 25)).toEqual([0, 2, 5, 0, 3, 5]);
  });

  test('rule S2: changes only 10 to 15 and 20 to 25', () => {
    expect(plain(-1, 0, 6, 9, 11, 16, 19, 26, 30, 125)).toEqual([-1, 0, 6, 9, 1, 16, 19, 26, 30, 125]);
  });
});

describe('fireStripe', () => {
  test('rule S3: a row stripe clears its row, both ways', () => {
    const board = grid('1 2 3 4', '0 12 5 1');
    expect(fireStripe(board, 1, 1)).toBe(4);
    expect(board).toEqual(grid('1 2 3 4', '. . . .'));
  });

  test('rule S3: a column stripe clears its column, both ways', () => {
    const board = grid('1 2', '3 20', '0 5', '4 0');
    expect(fireStripe(board, 1, 1)).toBe(4);
    expect(board).toEqual(grid('1 .', '3 .', '0 .', '4 .'));
  });

  test('rule S3: passes over gaps, bursts and anything else without counting them', () => {
    const board = grid('15 . * 7 32 1');
    expect(fireStripe(board, 0, 0)).toBe(2);
    expect(board).toEqual(grid('. . * 7 32 .'));
  });

  test('rule S4: sets off the stripes that it hits, and theirs', () => {
    const board = grid('10 1 22', '3 4 5', '1 0 13');
    expect(fireStripe(board, 0, 0)).toBe(7);
    expect(board).toEqual(grid('. . .', '3 4 .', '. . .'));
  });

  test('rule S4: counts each piece once when two stripes share a row', () => {
    const board = grid('1 11 2 14', '3 4 25 0');
    expect(fireStripe(board, 0, 1)).toBe(4);
    expect(board).toEqual(grid('. . . .', '3 4 25 0'));
  });
});
