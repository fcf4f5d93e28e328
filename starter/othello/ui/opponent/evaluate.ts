import * as basics from '../logic';
import type { Board, Player } from '../logic';

// Copied, because each use of an import calls a getter, and the search uses these millions of times.
const { EMPTY, SIZE } = basics;

const CORNER = 60;
const MOVE = 6;
const LAST = SIZE - 1;

/** What a disc is worth on each square of the top left quarter. The other quarters mirror it. */
const QUARTER = [
  [CORNER, -10, 4, 2],
  [-10, -25, -2, -2],
  [4, -2, 0, 0],
  [2, -2, 0, 0],
];

/** Next to a corner, a disc is a risk only while the corner is there to be taken. */
const BESIDE_TAKEN_CORNER = 4;

export function squareWorth(board: Board, row: number, column: number): number {
  const worth = QUARTER[Math.min(row, LAST - row)][Math.min(column, LAST - column)];
  if (worth > -10) return worth;
  const corner = board[row < SIZE / 2 ? 0 : LAST][column < SIZE / 2 ? 0 : LAST];
  return corner === EMPTY ? worth : BESIDE_TAKEN_CORNER;
}

/** A guess at how well an unfinished game stands for `player`, from good squares and freedom to move. */
export function evaluate(board: Board, player: Player, spareMoves: number): number {
  let total = MOVE * spareMoves;
  for (let row = 0; row < SIZE; row++) {
    for (let column = 0; column < SIZE; column++) {
      const cell = board[row][column];
      if (cell !== EMPTY) total += (cell === player ? 1 : -1) * squareWorth(board, row, column);
    }
  }
  return total;
}
