// playmark:file-if blocks
// When you need EMPTY, add it to this import.
import { type Board, type Square } from './code-crusher';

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
  throw new Error('Not written yet: isSheltered');
}

/**
 * Chooses the piece that slides into a sheltered square (rule B3). Leaves `board` as it was.
 * The square is sheltered.
 *
 * @returns the square to the left of the block if it holds a piece, or else the one to its right, or else null
 */
export function slideSource(board: Board, row: number, col: number): Square | null {
  throw new Error('Not written yet: slideSource');
}

/**
 * Goes over the board once and slides a piece into each sheltered square that can get one, by changing
 * `board` (rule B4).
 *
 * @returns the slides in the order they were made
 */
export function slideAround(board: Board): Slide[] {
  throw new Error('Not written yet: slideAround');
}
