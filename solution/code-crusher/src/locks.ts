// playmark:file-if locks
import { BURST, type Board, type Square } from './code-crusher';

/** Added to a symbol to lock it: 30 to 35. */
export const LOCK = 30;

/**
 * Tells a locked piece from anything else (rule L1).
 *
 * @param piece any whole number
 * @returns whether it is one of 30 to 35
 */
export function isLocked(piece: number): boolean {
  return isOrdinary(piece - LOCK);
}

/**
 * Locks the ordinary pieces on some squares, by changing `board` (rule L2). Anything else stays as it is.
 *
 * @param squares squares on the board; one may be listed twice
 */
export function lockPieces(board: Board, squares: Square[]): void {
  for (const [row, col] of squares) {
    if (isOrdinary(board[row][col])) {
      board[row][col] += LOCK;
    }
  }
}

/**
 * Releases the locked neighbours of a square that is on the board, by changing `board` (rule L3).
 *
 * @returns how many pieces were released
 */
export function releaseAround(board: Board, row: number, col: number): number {
  const neighbours: Square[] = [
    [row - 1, col],
    [row + 1, col],
    [row, col - 1],
    [row, col + 1],
  ];
  let released = 0;
  for (const [nearRow, nearCol] of neighbours) {
    if (isOnBoard(board, nearRow, nearCol) && isLocked(board[nearRow][nearCol])) {
      board[nearRow][nearCol] -= LOCK;
      released++;
    }
  }
  return released;
}

function isOnBoard(board: Board, row: number, col: number): boolean {
  return row >= 0 && row < board.length && col >= 0 && col < board[row].length;
}

function isOrdinary(piece: number): boolean {
  return piece >= 0 && piece < BURST;
}
