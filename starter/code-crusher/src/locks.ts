// playmark:file-if locks
// When you need BURST, add it to this import.
import { type Board, type Square } from './code-crusher';

/** Added to a symbol to lock it: 30 to 35. */
export const LOCK = 30;

/**
 * Tells a locked piece from anything else (rule L1).
 *
 * @param piece any whole number
 * @returns whether it is one of 30 to 35
 */
export function isLocked(piece: number): boolean {
  throw new Error('Not written yet: isLocked');
}

/**
 * Locks the ordinary pieces on some squares, by changing `board` (rule L2). Anything else stays as it is.
 *
 * @param squares squares on the board; one may be listed twice
 */
export function lockPieces(board: Board, squares: Square[]): void {
  throw new Error('Not written yet: lockPieces');
}

/**
 * Releases the locked neighbours of a square that is on the board, by changing `board` (rule L3).
 *
 * @returns how many pieces were released
 */
export function releaseAround(board: Board, row: number, col: number): number {
  throw new Error('Not written yet: releaseAround');
}
