// Inputs for `feedback: examples`. Each export is named after the function that it is for.
import fc from 'fast-check';
import * as solution from '../../../solution/code-crusher/src/code-crusher';
import type { Board, Hint } from '../../../solution/code-crusher/src/code-crusher';
import { copy } from './boards';
import { boardAndSquare, boardOf, drawing, EMPTY, marks, withSquares } from './random-boards';

const BURST = 6;
const PIECES = [0, 1, 5, BURST, EMPTY];
const side = fc.integer({ min: 1, max: 4 });

/** The board with another piece in place of each that would be the third of a line. */
function withoutLines(given: Board): Board {
  const board = copy(given);
  for (const [row, pieces] of board.entries()) {
    for (const col of pieces.keys()) {
      const makesLine = (piece: number): boolean =>
        (piece === pieces[col - 1] && piece === pieces[col - 2]) ||
        (piece === board[row - 1]?.[col] && piece === board[row - 2]?.[col]);
      if (pieces[col] === EMPTY || pieces[col] === BURST || !makesLine(pieces[col])) continue;
      pieces[col] = [0, 1, 2].find((piece) => !makesLine(piece)) as number;
    }
  }
  return board;
}

function areNeighbours(board: Board, [row1, col1, row2, col2]: readonly number[]): boolean {
  const areOnBoard = board[row1]?.[col1] !== undefined && board[row2]?.[col2] !== undefined;
  return areOnBoard && Math.abs(row1 - row2) + Math.abs(col1 - col2) === 1;
}

export const createBoard = {
  args: fc.tuple(
    side,
    side,
    fc.integer({ min: 1, max: 6 }),
    fc.array(fc.constantFrom(0, 0.5, 0.99), { minLength: 1, maxLength: 3 }),
  ),
  inTurn: [3],
  signs: drawing.signs,
  // Which number gives which symbol, and in which order, is the student's choice.
  judge(board: Board, [rows, cols, symbols]: number[]): string | undefined {
    if (board.length !== rows || board.some((pieces) => pieces.length !== cols))
      return 'The board is the wrong size.';
    if (new Set(board).size !== rows) return 'Two rows of the board are one and the same array.';
    const isSymbol = (piece: number): boolean => Number.isInteger(piece) && piece >= 0 && piece < symbols;
    return board.every((pieces) => [...pieces].every(isSymbol))
      ? undefined
      : `Every piece must be a whole number from 0 to ${symbols - 1}.`;
  },
};

export const swap = {
  args: withSquares(boardOf(...PIECES), 2, 2).map(([board, squares]) => [board, ...squares.flat()]),
  changes: true,
  marks,
  ...drawing,
};

export const clearAll = {
  args: fc.tuple(boardOf(...PIECES), fc.constantFrom(0, 1, 5)),
  changes: true,
  ...drawing,
};

export const hLineAt = { args: boardAndSquare(...PIECES), tries: 200, marks, ...drawing };

export const vLineAt = hLineAt;

export const canSwap = {
  args: fc
    .tuple(boardAndSquare(0, 1, 0, 1, BURST), fc.constantFrom([0, 1], [1, 0], [0, -1], [-1, 0]))
    .map(([[board, row, col], [down, across]]): [Board, ...Hint] => [
      withoutLines(board),
      row,
      col,
      row + down,
      col + across,
    ])
    .filter(([board, ...squares]) => areNeighbours(board, squares)),
  tries: 300,
  marks,
  ...drawing,
};

export const hint = {
  args: fc.tuple(boardOf(...PIECES).map(withoutLines)),
  tries: 300,
  // Any good swap will do.
  judge(result: Hint, [board]: [Board]): string | undefined {
    if (!Array.isArray(result) || result.length !== 4 || !result.every(Number.isInteger))
      return 'The result is not a list of four whole numbers.';
    if (result.every((place) => place === -1))
      return solution.hint(board)[0] === -1 ? undefined : 'It finds no good swap, and there is one.';
    return areNeighbours(board, result) && solution.canSwap(board, ...result)
      ? undefined
      : 'The result is not a good swap.';
  },
  ...drawing,
};
