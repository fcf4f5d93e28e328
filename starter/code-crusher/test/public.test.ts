// A few examples from the spec. Hidden tests follow, and they check every rule.
// Put your own tests in a new file beside this one: they are marked too.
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

describe('createBoard', () => {
  test('rule 2: has 2 rows of 3 when asked for them', () => {
    expect(createBoard(2, 3, 1, Math.random)).toEqual([
      [0, 0, 0],
      [0, 0, 0],
    ]);
  });

  test('rule 2: uses the symbols 0 to 3 when there are 4', () => {
    const pieces = createBoard(12, 12, 4, Math.random).flat();
    expect([...new Set(pieces)].sort()).toEqual([0, 1, 2, 3]);
  });
});

describe('swap', () => {
  test('rule 3: exchanges two pieces', () => {
    const board = [
      [0, 1, 2],
      [3, 4, 5],
    ];
    swap(board, 0, 1, 1, 1);
    expect(board).toEqual([
      [0, 4, 2],
      [3, 1, 5],
    ]);
  });
});

describe('clearAll', () => {
  test('rule 4: empties every piece of the symbol', () => {
    const board = [
      [1, 2, 1],
      [0, 1, BURST],
    ];
    clearAll(board, 1);
    expect(board).toEqual([
      [EMPTY, 2, EMPTY],
      [0, EMPTY, BURST],
    ]);
  });
});

describe('hLineAt', () => {
  test('rule 5: finds a line from its middle and from its end', () => {
    const board = [
      [0, 2, 2, 2],
      [1, 1, 3, 1],
    ];
    expect(hLineAt(board, 0, 2)).toBe(true);
    expect(hLineAt(board, 0, 3)).toBe(true);
  });

  test('rule 5: does not count a pair', () => {
    expect(
      hLineAt(
        [
          [0, 2, 2, 2],
          [1, 1, 3, 1],
        ],
        1,
        0,
      ),
    ).toBe(false);
  });
});

describe('vLineAt', () => {
  test('rule 5: finds a line from its top', () => {
    expect(
      vLineAt(
        [
          [4, 0],
          [4, 0],
          [4, 1],
        ],
        0,
        0,
      ),
    ).toBe(true);
  });

  test('rule 5: does not count a pair in the top rows', () => {
    expect(
      vLineAt(
        [
          [4, 0],
          [4, 0],
          [4, 1],
        ],
        0,
        1,
      ),
    ).toBe(false);
  });
});

describe('canSwap', () => {
  test('rule 6: accepts a swap that makes a line, and leaves the board as it was', () => {
    const board = [
      [3, 0, 3],
      [1, 3, 2],
    ];
    expect(canSwap(board, 0, 1, 1, 1)).toBe(true);
    expect(board).toEqual([
      [3, 0, 3],
      [1, 3, 2],
    ]);
  });

  test('rule 6: refuses a swap that makes none', () => {
    expect(
      canSwap(
        [
          [3, 0, 3],
          [1, 3, 2],
        ],
        1,
        0,
        1,
        1,
      ),
    ).toBe(false);
  });
});

describe('hint', () => {
  test('rule 7: finds the one good swap, in either order', () => {
    const answer = hint([
      [3, 0, 3],
      [1, 3, 2],
    ]);
    expect(answer).toEqual(answer?.[0] === 1 ? [1, 1, 0, 1] : [0, 1, 1, 1]);
  });

  test('rule 7: gives four -1s when there is none', () => {
    expect(
      hint([
        [0, 1],
        [2, 3],
      ]),
    ).toEqual([-1, -1, -1, -1]);
  });
});
