// playmark:file-if gravity
import { EMPTY, type Board } from './code-crusher';

/**
 * Counts the gaps under a square that is on the board (rule G1). Leaves `board` as it was.
 *
 * @returns how many squares below it in its column are EMPTY, whether or not they touch it
 */
export function blanksBelow(board: Board, row: number, col: number): number {
  let blanks = 0;
  for (let below = row + 1; below < board.length; below++) {
    if (board[below][col] === EMPTY) {
      blanks++;
    }
  }
  return blanks;
}

/**
 * Lists what stands over a square that is on the board (rule G2). Leaves `board` as it was.
 *
 * @returns the pieces above it in its column, nearest first, with EMPTY squares left out
 */
export function piecesAbove(board: Board, row: number, col: number): number[] {
  const pieces: number[] = [];
  for (let above = row - 1; above >= 0; above--) {
    if (board[above][col] !== EMPTY) {
      pieces.push(board[above][col]);
    }
  }
  return pieces;
}

/**
 * Drops every piece as far down its column as it can go, by changing `board` (rule G3).
 * The gaps end up at the top, and are not refilled.
 */
export function fall(board: Board): void {
  // Going from the bottom up, the square that a piece lands on has always been vacated already.
  for (let row = board.length - 1; row >= 0; row--) {
    for (let col = 0; col < board[row].length; col++) {
      const piece = board[row][col];
      const drop = blanksBelow(board, row, col);
      board[row][col] = EMPTY;
      board[row + drop][col] = piece;
    }
  }
}
