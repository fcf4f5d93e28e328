// playmark:file-if !gravity
import { EMPTY, type Board } from '../engine/board';

export function blanksBelow(board: Board, row: number, col: number): number {
  return board.slice(row + 1).filter((pieces) => pieces[col] === EMPTY).length;
}

export function fall(board: Board): void {
  board[0].forEach((_, col) => {
    const stack = board.map((pieces) => pieces[col]).filter((piece) => piece !== EMPTY);
    for (const pieces of [...board].reverse()) pieces[col] = stack.pop() ?? EMPTY;
  });
}
