// The game keeps its own copies of these numbers, so that a slip in src/ cannot confuse it.
export const EMPTY = -1;
export const BURST = 6;
export const BLOCK = 7;

export type Board = number[][];
export type Square = [row: number, col: number];

export function isSymbol(piece: number): boolean {
  return piece >= 0 && piece < BURST;
}

export function copyOf(board: Board): Board {
  return measured(board.map((pieces) => [...pieces]));
}

export function squaresOf(board: readonly (readonly unknown[])[]): Square[] {
  return board.flatMap((pieces, row) => pieces.map((_, col): Square => [row, col]));
}

export function at<T>(grid: readonly (readonly T[])[], [row, col]: Square): T {
  return grid[row][col];
}

export function put(board: Board, [row, col]: Square, piece: number): void {
  board[row][col] = piece;
}

/** How many steps apart two squares are: 0 for the same square, and 1 for neighbours. */
export function distance(one: Square, other: Square): number {
  return Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]);
}

export function isAmong(square: Square, squares: readonly Square[]): boolean {
  return squares.some((other) => distance(square, other) === 0);
}

const sizes = new WeakMap<Board, Square>();

/** Notes a board's size, so that it can be checked after the code in src/ has changed the board. */
export function measured(board: Board): Board {
  sizes.set(board, [board.length, board[0]?.length ?? 0]);
  return board;
}

/** The rows and columns that a board had when it was made. */
export function sizeOf(board: Board): Square {
  return sizes.get(board) ?? [board.length, board[0]?.length ?? 0];
}
