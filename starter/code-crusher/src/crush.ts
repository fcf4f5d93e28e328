// playmark:file-if crush
// When you need BURST or EMPTY, add them to this import.
import { type Board, type Square } from './code-crusher';

/** The squares of pieces that are crushed together, in any order. */
export type Group = Square[];

/**
 * Removes every straight group of one length, by changing `board` (rules C1 and C2).
 *
 * @param length 3, 4 or 5
 * @returns the groups in the order they were found: the horizontal ones, then the vertical ones
 */
export function crushLines(board: Board, length: number): Group[] {
  throw new Error('Not written yet: crushLines');
}

/**
 * Removes every T and L of five squares, by changing `board` (rules C1 and C3).
 *
 * @returns the groups in the order they were found
 */
export function crushCorners(board: Board): Group[] {
  throw new Error('Not written yet: crushCorners');
}

/**
 * Makes one pass: removes fives, then Ts and Ls, then fours, then threes, by changing `board` (rule C4).
 *
 * @returns all the groups in the order they were found
 */
export function crush(board: Board): Group[] {
  throw new Error('Not written yet: crush');
}
