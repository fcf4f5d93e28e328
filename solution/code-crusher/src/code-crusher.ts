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
  const board: Board = [];
  for (let row = 0; row < rows; row++) {
    const pieces: number[] = [];
    for (let col = 0; col < cols; col++) {
      pieces.push(Math.floor(random() * symbols));
    }
    board.push(pieces);
  }
  return board;
}

/**
 * Exchanges what stands on two squares, whatever it is, by changing `board` (rule 3).
 * Both squares are on the board. They need not be neighbours.
 */
export function swap(board: Board, row1: number, col1: number, row2: number, col2: number): void {
  const first = board[row1][col1];
  board[row1][col1] = board[row2][col2];
  board[row2][col2] = first;
}

/**
 * Turns every piece of one symbol into EMPTY, by changing `board` (rule 4).
 *
 * @param symbol an ordinary piece, 0 to 5
 */
export function clearAll(board: Board, symbol: number): void {
  for (const pieces of board) {
    for (let col = 0; col < pieces.length; col++) {
      if (pieces[col] === symbol) {
        pieces[col] = EMPTY;
      }
    }
  }
}

/**
 * Looks for a horizontal line through a square that is on the board (rule 5). Leaves `board` as it was.
 *
 * @returns whether the square is anywhere in a run of three or more alike ordinary pieces, side by side
 */
export function hLineAt(board: Board, row: number, col: number): boolean {
  return isInRun(board[row], col);
}

/**
 * Looks for a vertical line through a square that is on the board (rule 5). Leaves `board` as it was.
 *
 * @returns whether the square is anywhere in a run of three or more alike ordinary pieces, one above another
 */
export function vLineAt(board: Board, row: number, col: number): boolean {
  const column = board.map((pieces) => pieces[col]);
  return isInRun(column, row);
}

/**
 * Says whether a swap is good (rule 6). Leaves `board` as it was.
 * The two squares are neighbours on the board, and the board has no line yet.
 *
 * @returns whether neither square is EMPTY and swapping them would form a line
 */
export function canSwap(board: Board, row1: number, col1: number, row2: number, col2: number): boolean {
  if (board[row1][col1] === EMPTY || board[row2][col2] === EMPTY) {
    return false;
  }
  // Trying the swap on a copy means that there is nothing to undo.
  const trial = board.map((pieces) => [...pieces]);
  swap(trial, row1, col1, row2, col2);
  return lineAt(trial, row1, col1) || lineAt(trial, row2, col2);
}

/**
 * Finds a good swap (rule 7). Leaves `board` as it was. The board has no line yet.
 *
 * @returns any two neighbours that make a good swap, in either order, or `[-1, -1, -1, -1]` if there are none
 */
export function hint(board: Board): Hint {
  for (let row = 0; row < board.length; row++) {
    for (let col = 0; col < board[row].length; col++) {
      // Looking only right and down meets every pair of neighbours once.
      if (col + 1 < board[row].length && canSwap(board, row, col, row, col + 1)) {
        return [row, col, row, col + 1];
      }
      if (row + 1 < board.length && canSwap(board, row, col, row + 1, col)) {
        return [row, col, row + 1, col];
      }
    }
  }
  return [-1, -1, -1, -1];
}

function lineAt(board: Board, row: number, col: number): boolean {
  return hLineAt(board, row, col) || vLineAt(board, row, col);
}

/** Whether `pieces[index]` is one of three or more alike ordinary pieces that stand together. */
function isInRun(pieces: number[], index: number): boolean {
  const piece = pieces[index];
  if (piece === EMPTY || piece === BURST) {
    return false;
  }
  let first = index;
  while (first > 0 && pieces[first - 1] === piece) {
    first--;
  }
  let last = index;
  while (last < pieces.length - 1 && pieces[last + 1] === piece) {
    last++;
  }
  return last - first + 1 >= 3;
}
