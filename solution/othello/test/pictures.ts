import type { Board, Cell, Square } from '../src/othello';

const CELLS: Record<string, Cell> = { B: 1, W: 2 };

/** A board from a picture of its top left corner, a string for each row. The rest is empty. */
export function draw(...rows: string[]): Board {
  const indexes = [0, 1, 2, 3, 4, 5, 6, 7];
  return indexes.map((y) => indexes.map((x) => CELLS[rows[y]?.[x]] ?? 0));
}

/** Squares as sorted names, since the spec allows a list to come in any order. */
export function names(squares: Square[]): string {
  return squares
    .map((square) => 'abcdefgh'[square.x - 1] + square.y)
    .sort()
    .join(' ');
}
