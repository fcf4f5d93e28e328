import type { Square } from '../engine/board';
import type { Pitch } from './tile';

/** The top left cell of a square, which may be part-way between two. Column 0 is left for the cursor. */
export function cornerOf(pitch: Pitch, [row, col]: Square): [x: number, y: number] {
  return [1 + Math.round(col * pitch.width), Math.round(row * pitch.height)];
}

/** The row of a square on which its symbol is written. */
export function labelRowOf(pitch: Pitch): number {
  return (pitch.height - 1) >> 1;
}
