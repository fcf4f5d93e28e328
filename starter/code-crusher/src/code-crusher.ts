/** A list of rows, with row 0 on top. `board[row][col]` is what stands on one square. */
export type Board = number[][];

/** A place on the board. */
export type Square = [row: number, col: number];

/** Two neighbouring squares to swap. */
export type Hint = [row1: number, col1: number, row2: number, col2: number];

/** A square with nothing on it. */
export const EMPTY = -1;

/** The special piece. Ordinary pieces are the numbers below it: 0 to 5. */
export const BURST = 6;

/**
 * Makes a board of random ordinary pieces (rule 2).
 *
 * @param rows how many rows, 1 or more
 * @param cols how many columns, 1 or more
 * @param symbols how many symbols are in play, 1 to 6
 * @param random gives a number from 0 up to, but never, 1; use it in place of Math.random
 * @returns a new board on which each square holds one of 0 to `symbols - 1`, all equally likely
 */
export function createBoard(rows: number, cols: number, symbols: number, random: () => number): Board {
  throw new Error('Not written yet: createBoard');
}

/**
 * Exchanges what stands on two squares, whatever it is, by changing `board` (rule 3).
 * Both squares are on the board. They need not be neighbours.
 */
export function swap(board: Board, row1: number, col1: number, row2: number, col2: number): void {
  throw new Error('Not written yet: swap');
}

/**
 * Turns every piece of one symbol into EMPTY, by changing `board` (rule 4).
 *
 * @param symbol an ordinary piece, 0 to 5
 */
export function clearAll(board: Board, symbol: number): void {
  throw new Error('Not written yet: clearAll');
}

/**
 * Looks for a horizontal line through a square that is on the board (rule 5). Leaves `board` as it was.
 *
 * @returns whether the square is anywhere in a run of three or more alike ordinary pieces, side by side
 */
export function hLineAt(board: Board, row: number, col: number): boolean {
  throw new Error('Not written yet: hLineAt');
}

/**
 * Looks for a vertical line through a square that is on the board (rule 5). Leaves `board` as it was.
 *
 * @returns whether the square is anywhere in a run of three or more alike ordinary pieces, one above another
 */
export function vLineAt(board: Board, row: number, col: number): boolean {
  throw new Error('Not written yet: vLineAt');
}

/**
 * Says whether a swap is good (rule 6). Leaves `board` as it was.
 * The two squares are neighbours on the board, and the board has no line yet.
 *
 * @returns whether neither square is EMPTY and swapping them would form a line
 */
export function canSwap(board: Board, row1: number, col1: number, row2: number, col2: number): boolean {
  throw new Error('Not written yet: canSwap');
}

/**
 * Finds a good swap (rule 7). Leaves `board` as it was. The board has no line yet.
 *
 * @returns any two neighbours that make a good swap, in either order, or `[-1, -1, -1, -1]` if there are none
 */
export function hint(board: Board): Hint {
  throw new Error('Not written yet: hint');
}
