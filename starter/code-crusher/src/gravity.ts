// playmark:file-if gravity
// When you need EMPTY, add it to this import.
import { type Board } from './code-crusher';

/**
 * Counts the gaps under a square that is on the board (rule G1). Leaves `board` as it was.
 *
 * @returns how many squares below it in its column are EMPTY, whether or not they touch it
 */
export function blanksBelow(board: Board, row: number, col: number): number {
  throw new Error('Not written yet: blanksBelow');
}

/**
 * Lists what stands over a square that is on the board (rule G2). Leaves `board` as it was.
 *
 * @returns the pieces above it in its column, nearest first, with EMPTY squares left out
 */
export function piecesAbove(board: Board, row: number, col: number): number[] {
  throw new Error('Not written yet: piecesAbove');
}

/**
 * Drops every piece as far down its column as it can go, by changing `board` (rule G3).
 * The gaps end up at the top, and are not refilled.
 */
export function fall(board: Board): void {
  throw new Error('Not written yet: fall');
}
