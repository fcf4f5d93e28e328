// playmark:file-if conveyors
import type { Board, Square } from './code-crusher';

/**
 * Lays a belt round the edge of a rectangle (rule V1). `top` is less than `bottom`, and `left` than `right`.
 *
 * @returns each square of the edge once, clockwise from the top left corner
 */
export function beltAround(top: number, left: number, bottom: number, right: number): Square[] {
  throw new Error('Not written yet: beltAround');
}

/**
 * Moves what stands on each square of a belt to the next, and the last to the first, by changing `board`
 * (rule V2). Leaves `belt` as it was.
 *
 * @param belt two or more different squares on the board
 */
export function moveBelt(board: Board, belt: Square[]): void {
  throw new Error('Not written yet: moveBelt');
}
