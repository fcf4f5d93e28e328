// playmark:file-if crush
import { BURST, EMPTY, type Board, type Square } from './code-crusher';

/** The squares of pieces that are crushed together, in any order. */
export type Group = Square[];

/**
 * Removes every straight group of one length, by changing `board` (rules C1 and C2).
 *
 * @param length 3, 4 or 5
 * @returns the groups in the order they were found: the horizontal ones, then the vertical ones
 */
export function crushLines(board: Board, length: number): Group[] {
  const horizontal = crushTowards(board, length, 0, 1);
  const vertical = crushTowards(board, length, -1, 0);
  return [...horizontal, ...vertical];
}

/**
 * Removes every T and L of five squares, by changing `board` (rules C1 and C3).
 *
 * @returns the groups in the order they were found
 */
export function crushCorners(board: Board): Group[] {
  const groups: Group[] = [];
  for (let row = 0; row < board.length; row++) {
    for (let col = 0; col < board[row].length; col++) {
      const corner = cornersAt(row, col).find((squares) => areAlike(board, squares));
      if (corner !== undefined) {
        remove(board, corner);
        groups.push(corner);
      }
    }
  }
  return groups;
}

/**
 * Makes one pass: removes fives, then Ts and Ls, then fours, then threes, by changing `board` (rule C4).
 *
 * @returns all the groups in the order they were found
 */
export function crush(board: Board): Group[] {
  const fives = crushLines(board, 5);
  const corners = crushCorners(board);
  const fours = crushLines(board, 4);
  const threes = crushLines(board, 3);
  return [...fives, ...corners, ...fours, ...threes];
}

/** Removes the straight groups that run one way from their first square. */
function crushTowards(board: Board, length: number, rowStep: number, colStep: number): Group[] {
  const groups: Group[] = [];
  for (let row = board.length - 1; row >= 0; row--) {
    for (let col = 0; col < board[row].length; col++) {
      const line = lineFrom(row, col, length, rowStep, colStep);
      if (areAlike(board, line)) {
        remove(board, line);
        groups.push(line);
      }
    }
  }
  return groups;
}

function lineFrom(row: number, col: number, length: number, rowStep: number, colStep: number): Square[] {
  const line: Square[] = [];
  for (let step = 0; step < length; step++) {
    line.push([row + step * rowStep, col + step * colStep]);
  }
  return line;
}

/** The eight shapes with their junction on one square, in the order of rule C3. */
function cornersAt(row: number, col: number): Square[][] {
  const shapes: Square[][] = [];
  for (let left = col - 2; left <= col; left++) {
    for (let top = row - 2; top <= row; top++) {
      const isPlus = left === col - 1 && top === row - 1;
      if (!isPlus) {
        const across = lineFrom(row, left, 3, 0, 1);
        const down = lineFrom(top, col, 3, 1, 0).filter((square) => square[0] !== row);
        shapes.push([...across, ...down]);
      }
    }
  }
  return shapes;
}

/** Whether the squares are all on the board and all hold the same ordinary piece. */
function areAlike(board: Board, squares: Square[]): boolean {
  const pieces = squares.map(([row, col]) => board[row]?.[col] ?? EMPTY);
  const first = pieces[0];
  return first !== EMPTY && first !== BURST && pieces.every((piece) => piece === first);
}

function remove(board: Board, squares: Square[]): void {
  for (const [row, col] of squares) {
    board[row][col] = EMPTY;
  }
}
