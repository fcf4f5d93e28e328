// playmark:file-if conveyors
import type { Board, Square } from './code-crusher';

/**
 * Lays a belt round the edge of a rectangle (rule V1). `top` is less than `bottom`, and `left` than `right`.
 *
 * @returns each square of the edge once, clockwise from the top left corner
 */
export function beltAround(top: number, left: number, bottom: number, right: number): Square[] {
  const belt: Square[] = [];
  // Each side stops short of its last corner, which is the first square of the next side.
  for (let col = left; col < right; col++) {
    belt.push([top, col]);
  }
  for (let row = top; row < bottom; row++) {
    belt.push([row, right]);
  }
  for (let col = right; col > left; col--) {
    belt.push([bottom, col]);
  }
  for (let row = bottom; row > top; row--) {
    belt.push([row, left]);
  }
  return belt;
}

/**
 * Moves what stands on each square of a belt to the next, and the last to the first, by changing `board`
 * (rule V2). Leaves `belt` as it was.
 *
 * @param belt two or more different squares on the board
 */
export function moveBelt(board: Board, belt: Square[]): void {
  const riders = belt.map(([row, col]) => board[row][col]);
  for (let index = 0; index < belt.length; index++) {
    const [row, col] = belt[(index + 1) % belt.length];
    board[row][col] = riders[index];
  }
}
