import type { Area, Setup, Square } from '../src/types';

const copyOfSquare = ({ row, col }: Square): Square => ({ row, col });

/** A set-up as plain data. The student's may be an object of any class, with getters. */
export function copyOfSetup({ rows, cols, pen, dog, sheep, bushes }: Setup): Setup {
  return {
    rows,
    cols,
    pen: { row: pen.row, col: pen.col, rows: pen.rows, cols: pen.cols },
    dog: copyOfSquare(dog),
    sheep: Array.from(sheep, copyOfSquare),
    bushes: Array.from(bushes, copyOfSquare),
  };
}

export function steps(one: Square, other: Square): number {
  return Math.abs(one.row - other.row) + Math.abs(one.col - other.col);
}

/** 0 for a square inside the area. */
export function stepsTo(area: Area, { row, col }: Square): number {
  const down = Math.max(area.row - row, 0, row - (area.row + area.rows - 1));
  return down + Math.max(area.col - col, 0, col - (area.col + area.cols - 1));
}
