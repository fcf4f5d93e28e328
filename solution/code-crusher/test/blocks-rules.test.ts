// playmark:file-if blocks
import { EMPTY } from '../src/code-crusher';
import { BLOCK, isSheltered, slideAround, slideSource } from '../src/blocks';

describe('isSheltered', () => {
  test('is false in the top row', () => {
    expect(isSheltered([[EMPTY], [BLOCK]], 0, 0)).toBe(false);
  });
});

describe('slideSource', () => {
  test('does not take a block for a piece', () => {
    expect(
      slideSource(
        [
          [BLOCK, BLOCK, 4],
          [1, EMPTY, 2],
        ],
        1,
        1,
      ),
    ).toEqual([0, 2]);
  });

  test('gives null when there is nothing beside the block', () => {
    expect(
      slideSource(
        [
          [BLOCK, EMPTY],
          [EMPTY, 1],
        ],
        1,
        0,
      ),
    ).toBeNull();
  });
});

describe('slideAround', () => {
  test('uses a piece only once', () => {
    const board = [
      [BLOCK, 5, BLOCK],
      [EMPTY, 0, EMPTY],
    ];
    expect(slideAround(board)).toHaveLength(1);
    expect(board).toEqual([
      [BLOCK, EMPTY, BLOCK],
      [5, 0, EMPTY],
    ]);
  });
});
