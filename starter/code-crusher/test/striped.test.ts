// playmark:file-if striped
// A few examples from the spec. Hidden tests follow, and they check every rule.
// Put your own tests in a new file beside this one: they are marked too.
import { BURST, EMPTY } from '../src/code-crusher';
import { fireStripe, makeStriped, withoutStripe } from '../src/striped';

describe('makeStriped', () => {
  test('rule S1: a horizontal line makes a row stripe', () => {
    expect(
      makeStriped(2, [
        [1, 0],
        [1, 1],
        [1, 2],
        [1, 3],
      ]),
    ).toBe(12);
  });
});

describe('withoutStripe', () => {
  test('rule S2: gives the symbol', () => {
    expect(withoutStripe(24)).toBe(4);
    expect(withoutStripe(BURST)).toBe(BURST);
  });
});

describe('fireStripe', () => {
  test('rule S3: clears a row, but for its burst', () => {
    const board = [
      [1, 12, BURST, 0],
      [3, 4, 5, 0],
    ];
    expect(fireStripe(board, 0, 1)).toBe(3);
    expect(board).toEqual([
      [EMPTY, EMPTY, BURST, EMPTY],
      [3, 4, 5, 0],
    ]);
  });
});
