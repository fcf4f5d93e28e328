import type { Board, Cell, Square } from '../../../solution/othello/src/othello';

// The suites build their own boards, so that a fault in createBoard costs only its own tests.
export const BLACK = 1;
export const WHITE = 2;

/** `d3` as `{ x: 4, y: 3 }`. */
export function at(name: string): Square {
  return { x: 'abcdefgh'.indexOf(name[0]) + 1, y: Number(name[1]) };
}

/** A copy in reading order, since the spec allows any order. What is not a list is left for `expect` to refuse. */
export function inOrder(found: Square[]): Square[] {
  return Array.isArray(found) ? [...found].sort((a, b) => a?.y - b?.y || a?.x - b?.x) : found;
}

/** Names such as `d3 c4`, as squares in reading order. */
export function squares(names: string): Square[] {
  return inOrder((names.match(/[a-h][1-8]/g) ?? []).map(at));
}

/** A board with these discs on it, and `rest` on every other square. */
export function boardWith(discs: { black?: string; white?: string; empty?: string }, rest: Cell = 0): Board {
  const board = Array.from({ length: 8 }, () => new Array<Cell>(8).fill(rest));
  for (const { x, y } of squares(discs.black ?? '')) board[y - 1][x - 1] = BLACK;
  for (const { x, y } of squares(discs.white ?? '')) board[y - 1][x - 1] = WHITE;
  for (const { x, y } of squares(discs.empty ?? '')) board[y - 1][x - 1] = 0;
  return board;
}

export function standardStart(): Board {
  return boardWith({ black: 'e4 d5', white: 'd4 e5' });
}

export function houseStart(): Board {
  return boardWith({ black: 'd4 e5', white: 'e4 d5' });
}

/** Black on d4 would capture one white disc in each of the eight directions. */
export function star(): Board {
  return boardWith({ black: 'b2 d2 f2 b4 f4 b6 d6 f6', white: 'c3 d3 e3 c4 e4 c5 d5 e5' });
}
