import type { Area, Setup, Square } from '../../../../solution/sheepdog/src/types';

export function isIn(area: Area, { row, col }: Square, border = 0): boolean {
  const isInRows = row >= area.row - border && row < area.row + area.rows + border;
  return isInRows && col >= area.col - border && col < area.col + area.cols + border;
}

const isWhole = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

/** The parts of rule 15, each as a test of a set-up. */
export const PLAYABLE = {
  sizes: ({ rows, cols, pen, sheep }: Setup): boolean =>
    isWhole(rows, 8, 10) &&
    isWhole(cols, 8, 12) &&
    isWhole(pen.rows, 2, 4) &&
    isWhole(pen.cols, 2, 4) &&
    isWhole(sheep.length, 3, 7),

  animals: ({ rows, cols, pen, dog, sheep, bushes }: Setup): boolean => {
    const all = [dog, ...sheep, ...bushes];
    const isOnGrass = (square: Square): boolean =>
      isWhole(square.row, 0, rows - 1) && isWhole(square.col, 0, cols - 1) && !isIn(pen, square);
    return all.every(isOnGrass) && new Set(all.map(({ row, col }) => `${row} ${col}`)).size === all.length;
  },

  pen: ({ rows, cols, pen }: Setup): boolean =>
    isWhole(pen.row, 1, rows - pen.rows - 1) && isWhole(pen.col, 1, cols - pen.cols - 1),

  headStart: ({ dog, sheep }: Setup): boolean =>
    sheep.every(({ row, col }) => Math.abs(row - dog.row) + Math.abs(col - dog.col) >= 3),

  bushes: ({ rows, cols, pen, bushes }: Setup): boolean =>
    bushes.length <= 4 &&
    bushes.every(
      (bush, index) =>
        isIn({ row: 0, col: 0, rows, cols }, bush, -1) &&
        !isIn(pen, bush, 1) &&
        !bushes.slice(0, index).some((other) => isIn({ ...other, rows: 1, cols: 1 }, bush, 1)),
    ),
};
