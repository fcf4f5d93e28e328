import { clearAll, createBoard, swap } from '../../../solution/code-crusher/src/code-crusher';
import { copy, grid, seeded } from './boards';

const symbolsOn = (board) => [...new Set(board.flat())].sort();

describe('createBoard', () => {
  test('rule 2: has the rows and columns asked for, whether wide or tall', () => {
    expect(createBoard(2, 5, 4, seeded(1)).map((row) => row.length)).toEqual([5, 5]);
    expect(createBoard(4, 3, 4, seeded(2)).map((row) => row.length)).toEqual([3, 3, 3, 3]);
  });

  test('rule 2: makes a board of one square and one symbol', () => {
    expect(createBoard(1, 1, 1, seeded(3))).toEqual([[0]]);
  });

  test('rule 2: uses every symbol from 0 to symbols - 1, and nothing else', () => {
    expect(symbolsOn(createBoard(9, 9, 6, seeded(4)))).toEqual([0, 1, 2, 3, 4, 5]);
    expect(symbolsOn(createBoard(5, 5, 2, seeded(5)))).toEqual([0, 1]);
  });

  test('rule 2: chooses each symbol about equally often', () => {
    const pieces = createBoard(15, 20, 3, seeded(6)).flat();
    for (const symbol of [0, 1, 2]) {
      // 100 are expected, and 35 is more than four standard deviations.
      const count = pieces.filter((piece) => piece === symbol).length;
      expect(count).toBeGreaterThanOrEqual(65);
      expect(count).toBeLessThanOrEqual(135);
    }
  });

  test('rule 2: gives every row an array of its own, and pieces of its own', () => {
    const board = createBoard(3, 10, 6, seeded(7));
    expect(new Set(board).size).toBe(3);
    expect(new Set(board.map(String)).size).toBe(3);
  });

  test('rule 2: takes all its chance from random', () => {
    const first = copy(createBoard(4, 4, 5, seeded(8)));
    expect(createBoard(4, 4, 5, seeded(8))).toEqual(first);
    expect(createBoard(4, 4, 5, seeded(9))).not.toEqual(first);
  });
});

describe('swap', () => {
  test('rule 3: exchanges two pieces side by side', () => {
    const board = grid('0 1 2', '3 4 5');
    swap(board, 1, 1, 1, 2);
    expect(board).toEqual(grid('0 1 2', '3 5 4'));
  });

  test('rule 3: exchanges two pieces one above the other, the lower named first', () => {
    const board = grid('0 1', '2 3', '4 5');
    swap(board, 2, 0, 1, 0);
    expect(board).toEqual(grid('0 1', '4 3', '2 5'));
  });

  test('rule 3: exchanges squares that are far apart, whatever stands on them', () => {
    const board = grid('* 1 2', '3 4 .');
    swap(board, 0, 0, 1, 2);
    expect(board).toEqual(grid('. 1 2', '3 4 *'));
  });

  test('rule 3: swapping again puts the pieces back', () => {
    const board = grid('0 1', '2 3');
    swap(board, 0, 1, 1, 1);
    expect(board).toEqual(grid('0 3', '2 1'));
    swap(board, 0, 1, 1, 1);
    expect(board).toEqual(grid('0 1', '2 3'));
  });
});

describe('clearAll', () => {
  test('rule 4: empties every piece of the symbol, however many a row has', () => {
    const board = grid('1 2 2', '2 0 2', '3 2 1');
    clearAll(board, 2);
    expect(board).toEqual(grid('1 . .', '. 0 .', '3 . 1'));
  });

  test('rule 4: reaches the corners of a wide board', () => {
    const board = grid('5 1 2 3 5', '5 2 3 1 5');
    clearAll(board, 5);
    expect(board).toEqual(grid('. 1 2 3 .', '. 2 3 1 .'));
  });

  test('rule 4: reaches the corners of a tall board, for symbol 0', () => {
    const board = grid('0 0', '1 2', '2 1', '0 0');
    clearAll(board, 0);
    expect(board).toEqual(grid('. .', '1 2', '2 1', '. .'));
  });

  test('rule 4: leaves bursts, gaps and other symbols alone', () => {
    const board = grid('* 3 .', '1 * 3');
    clearAll(board, 4);
    expect(board).toEqual(grid('* 3 .', '1 * 3'));
    clearAll(board, 3);
    expect(board).toEqual(grid('* . .', '1 * .'));
  });
});
