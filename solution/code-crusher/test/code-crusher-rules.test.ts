import {
  BURST,
  canSwap,
  clearAll,
  createBoard,
  EMPTY,
  hint,
  hLineAt,
  swap,
  vLineAt,
} from '../src/code-crusher';

/** Goes round ten evenly spread numbers, so that a test has no luck in it. */
function evenSpread() {
  let draws = 0;
  return () => ((draws++ * 7) % 10) / 10 + 0.05;
}

describe('createBoard', () => {
  test('has as many rows and columns as asked for', () => {
    expect(createBoard(3, 2, 5, evenSpread()).map((row) => row.length)).toEqual([2, 2, 2]);
  });

  test('uses just the symbols in play', () => {
    const pieces = createBoard(4, 5, 3, evenSpread()).flat();
    expect([...new Set(pieces)].sort()).toEqual([0, 1, 2]);
  });
});

describe('swap', () => {
  test('changes both squares and no others', () => {
    const board = [
      [0, 1],
      [2, BURST],
    ];
    swap(board, 1, 1, 0, 1);
    expect(board).toEqual([
      [0, BURST],
      [2, 1],
    ]);
  });
});

describe('clearAll', () => {
  test('reaches the last column of a wide board', () => {
    const board = [
      [0, 1, BURST, 0],
      [2, 0, 3, 0],
    ];
    clearAll(board, 0);
    expect(board).toEqual([
      [EMPTY, 1, BURST, EMPTY],
      [2, EMPTY, 3, EMPTY],
    ]);
  });
});

describe('hLineAt', () => {
  test('finds a line that starts at the left edge, from its far end', () => {
    expect(hLineAt([[4, 4, 4, 1]], 0, 2)).toBe(true);
  });

  test('counts a run of four', () => {
    expect(hLineAt([[1, 2, 2, 2, 2]], 0, 1)).toBe(true);
  });

  test('does not count gaps or bursts', () => {
    expect(hLineAt([[EMPTY, EMPTY, EMPTY]], 0, 1)).toBe(false);
    expect(hLineAt([[BURST, BURST, BURST]], 0, 1)).toBe(false);
  });
});

describe('vLineAt', () => {
  test('finds a line from its bottom', () => {
    expect(vLineAt([[0], [0], [0]], 2, 0)).toBe(true);
  });

  test('does not count a broken run', () => {
    expect(vLineAt([[0], [0], [1], [0]], 1, 0)).toBe(false);
  });
});

describe('canSwap', () => {
  test('gives the same answer in either order', () => {
    expect(canSwap([[2, 2, 0, 2]], 0, 2, 0, 3)).toBe(true);
    expect(canSwap([[2, 2, 0, 2]], 0, 3, 0, 2)).toBe(true);
  });

  test('leaves the board as it was after a good swap', () => {
    const board = [[2, 2, 0, 2]];
    expect(canSwap(board, 0, 2, 0, 3)).toBe(true);
    expect(board).toEqual([[2, 2, 0, 2]]);
  });

  test('never swaps with a gap', () => {
    expect(canSwap([[2, 2, EMPTY, 2]], 0, 2, 0, 3)).toBe(false);
  });
});

describe('hint', () => {
  test('finds a swap in the bottom row', () => {
    const answer = hint([
      [3, 4, 5, 3],
      [2, 2, 0, 2],
    ]);
    expect([
      [1, 2, 1, 3],
      [1, 3, 1, 2],
    ]).toContainEqual(answer);
  });

  test('finds a swap in a single column', () => {
    const answer = hint([[2], [2], [0], [2]]);
    expect([
      [2, 0, 3, 0],
      [3, 0, 2, 0],
    ]).toContainEqual(answer);
  });

  test('says when there is no good swap', () => {
    expect(
      hint([
        [0, 0, 1],
        [2, 3, 4],
      ]),
    ).toEqual([-1, -1, -1, -1]);
  });
});
