// playmark:file-if blocks
// A few examples from the spec. Hidden tests follow, and they check every rule.
// Put your own tests in a new file beside this one: they are marked too.
import { EMPTY } from '../src/code-crusher';
import { BLOCK, isSheltered, slideAround, slideSource } from '../src/blocks';

describe('isSheltered', () => {
  test('rule B2: finds the gap under a block', () => {
    const board = [
      [1, BLOCK, 2],
      [EMPTY, EMPTY, 3],
    ];
    expect(isSheltered(board, 1, 1)).toBe(true);
    expect(isSheltered(board, 1, 0)).toBe(false);
  });
});

describe('slideSource', () => {
  test('rule B3: looks left first', () => {
    expect(
      slideSource(
        [
          [1, BLOCK, 2],
          [0, EMPTY, 3],
        ],
        1,
        1,
      ),
    ).toEqual([0, 0]);
  });
});

describe('slideAround', () => {
  test('rule B4: slides a piece under the block', () => {
    const board = [
      [1, BLOCK, 2],
      [0, EMPTY, 3],
    ];
    expect(slideAround(board)).toEqual([
      [
        [0, 0],
        [1, 1],
      ],
    ]);
    expect(board).toEqual([
      [EMPTY, BLOCK, 2],
      [0, 1, 3],
    ]);
  });
});
