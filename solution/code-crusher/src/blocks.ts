// playmark:file-if blocks
import { EMPTY, type Board, type Square } from './code-crusher';

/** A square that never moves and is never cleared. */
export const BLOCK = 7;

/** One piece's move from beside a block to under it. */
export type Slide = [from: Square, to: Square];

/**
 * Says whether a square on the board is a gap that nothing can fall into (rule B2). Leaves `board` as it was.
 *
 * @returns whether the square is EMPTY and has a BLOCK directly above it
 */
export function isSheltered(board: Board, row: number, col: number): boolean {
  return row > 0 && board[row][col] === EMPTY && board[row - 1][col] === BLOCK;
}

/**
 * Chooses the piece that slides into a sheltered square (rule B3). Leaves `board` as it was.
 * The square is sheltered.
 *
 * @returns the square to the left of the block if it holds a piece, or else the one to its right, or else null
 */
export function slideSource(board: Board, row: number, col: number): Square | null {
  for (const side of [col - 1, col + 1]) {
    if (side >= 0 && side < board[row].length && isPiece(board[row - 1][side])) {
      return [row - 1, side];
    }
  }
  return null;
}

/**
 * Goes over the board once and slides a piece into each sheltered square that can get one, by changing
 * `board` (rule B4).
 *
 * @returns the slides in the order they were made
 */
export function slideAround(board: Board): Slide[] {
  const slides: Slide[] = [];
  for (let row = board.length - 1; row > 0; row--) {
    for (let col = 0; col < board[row].length; col++) {
      const source = isSheltered(board, row, col) ? slideSource(board, row, col) : null;
      if (source !== null) {
        const [sourceRow, sourceCol] = source;
        board[row][col] = board[sourceRow][sourceCol];
        board[sourceRow][sourceCol] = EMPTY;
        slides.push([source, [row, col]]);
      }
    }
  }
  return slides;
}

function isPiece(value: number): boolean {
  return value !== EMPTY && value !== BLOCK;
}
