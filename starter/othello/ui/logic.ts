import type * as Student from '../src/othello';

export type { Board, Cell, Counts, MoveCheck, Outcome, Player, Rules, Square } from '../src/othello';

/** The student's functions. The interface knows no rule of Othello, and asks these instead. */
export type Logic = Pick<
  typeof Student,
  | 'createBoard'
  | 'parseLocation'
  | 'countDiscs'
  | 'capturesAlong'
  | 'allCaptures'
  | 'makeMove'
  | 'checkMove'
  | 'legalMoves'
  | 'nextPlayer'
  | 'outcome'
>;

export const SIZE = 8;
export const EMPTY = 0;
export const BLACK = 1;
export const WHITE = 2;

export function other(player: Student.Player): Student.Player {
  return player === BLACK ? WHITE : BLACK;
}

export function nameOf(square: Student.Square): string {
  return `${'abcdefgh'[square.x - 1]}${square.y}`;
}

/** The square with a name such as `d3`, for the game's own use. What a player types goes to `parseLocation`. */
export function squareNamed(name: string): Student.Square | undefined {
  return /^[a-h][1-8]$/.test(name) ? { x: 'abcdefgh'.indexOf(name[0]) + 1, y: Number(name[1]) } : undefined;
}

export function sameSquare(a: Student.Square, b: Student.Square): boolean {
  return a.x === b.x && a.y === b.y;
}

/** The score as tournaments record it: squares left empty go to the winner, and are shared in a draw. */
export function finalScore({ black, white }: Student.Counts): Student.Counts {
  const empty = SIZE * SIZE - black - white;
  if (black === white) return { black: black + empty / 2, white: white + empty / 2 };
  return black > white ? { black: black + empty, white } : { black, white: white + empty };
}
