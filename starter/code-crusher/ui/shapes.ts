// What the game must be given back if it is to carry on. Each check returns what it expected, or nothing if
// all is well. A wrong answer of the right shape is let through: finding those is the tests' job.
import { at, distance, EMPTY, type Board, type Square } from './engine/board';

type Complaint = string | undefined;

export function isWhole(value: unknown, least = -Infinity, most = Infinity): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

/** Holes count as `undefined`, which `every` alone would skip. */
export function isListOf<T>(
  value: unknown,
  fits: (item: unknown) => item is T,
  least: number,
  most = least,
): value is T[] {
  return (
    Array.isArray(value) &&
    isWhole(value.length, least, most) &&
    Array.from(value).every((item) => fits(item))
  );
}

export function isGrid(
  value: unknown,
  rows: number,
  cols: number,
  least?: number,
  most?: number,
): value is Board {
  const isPiece = (piece: unknown): piece is number => isWhole(piece, least, most);
  const isRow = (row: unknown): row is number[] => isListOf(row, isPiece, cols);
  return isListOf(value, isRow, rows) && new Set(value).size === rows;
}

/** Makes a test for a square on a board of this size. */
export function squareWithin(rows: number, cols: number): (value: unknown) => value is Square {
  return (value): value is Square =>
    Array.isArray(value) &&
    value.length === 2 &&
    isWhole(value[0], 0, rows - 1) &&
    isWhole(value[1], 0, cols - 1);
}

export function aBoolean(result: unknown): Complaint {
  return typeof result === 'boolean' ? undefined : 'true or false';
}

export function aWholeNumber(result: unknown): Complaint {
  return isWhole(result) ? undefined : 'a whole number';
}

export function aCount(result: unknown, board: Board): Complaint {
  return isWhole(result, 0, board.flat().length) ? undefined : 'a count of squares';
}

export function aHint(result: unknown, board: Board): Complaint {
  if (isListOf(result, isWhole, 4)) {
    if (result.every((part) => part === -1)) return undefined;
    const [one, other] = [result.slice(0, 2), result.slice(2)];
    const isSquare = squareWithin(board.length, board[0].length);
    if (isSquare(one) && isSquare(other) && distance(one, other) === 1) return undefined;
  }
  return '[row1, col1, row2, col2] for two neighbours, or four -1s';
}

export function removedGroups(result: unknown, board: Board): Complaint {
  const isSquare = squareWithin(board.length, board[0].length);
  const isGroup = (group: unknown): group is Square[] => isListOf(group, isSquare, 3, 5);
  if (!isListOf(result, isGroup, 0, board.flat().length)) return 'a list of groups of 3 to 5 squares';
  return result.flat().every((square) => at(board, square) === EMPTY)
    ? undefined
    : 'the squares of each group to be left EMPTY';
}

export function slides(result: unknown, board: Board): Complaint {
  const isSquare = squareWithin(board.length, board[0].length);
  const isSlide = (slide: unknown): slide is Square[] => isListOf(slide, isSquare, 2);
  return isListOf(result, isSlide, 0, board.flat().length) ? undefined : 'a list of [from, to] squares';
}
