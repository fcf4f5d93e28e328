// playmark:file-if striped
import { BURST, EMPTY } from '../src/code-crusher';
import { fireStripe, makeStriped, withoutStripe } from '../src/striped';

describe('makeStriped', () => {
  test('follows the direction of the line', () => {
    expect(
      makeStriped(1, [
        [0, 2],
        [1, 2],
        [2, 2],
        [3, 2],
      ]),
    ).toBe(21);
    expect(
      makeStriped(1, [
        [2, 0],
        [2, 1],
        [2, 2],
        [2, 3],
      ]),
    ).toBe(11);
  });
});

describe('withoutStripe', () => {
  test('changes only striped pieces', () => {
    expect([10, 25, 16, 31].map((piece) => withoutStripe(piece))).toEqual([0, 5, 16, 31]);
  });
});

describe('fireStripe', () => {
  test('sets off a stripe that it hits', () => {
    const board = [
      [11, BURST, 22],
      [3, 4, 5],
    ];
    expect(fireStripe(board, 0, 0)).toBe(3);
    expect(board).toEqual([
      [EMPTY, BURST, EMPTY],
      [3, 4, EMPTY],
    ]);
  });
});
