/** Player 1 is black and moves first. Player 2 is white. */
export type Player = 1 | 2;

/** What is on a square: nothing (0), or a player's disc. */
export type Cell = 0 | Player;

/** Eight rows of eight cells, top row first. The square (x, y) is `board[y - 1][x - 1]`. */
export type Board = Cell[][];

/** `x` counts columns from the left and `y` counts rows from the top, both from 1 to 8. */
export interface Square {
  x: number;
  y: number;
}

/** One step: `dx` columns to the right and `dy` rows down. Each is -1, 0 or 1, and they are not both 0. */
export interface Direction {
  dx: number;
  dy: number;
}

export interface Counts {
  black: number;
  white: number;
}

export type Rules = 'standard' | 'house';
export type MoveCheck = 'legal' | 'off-board' | 'taken' | 'not-adjacent' | 'flips-nothing';
export type Outcome = 'playing' | 'black' | 'white' | 'draw';

export const SIZE = 8;
export const EMPTY = 0;
export const BLACK = 1;
export const WHITE = 2;

const WAYS = [
  [0, -1], // north
  [1, 0], // east
  [1, 1], // south east
  [0, 1], // south
  [-1, 1], // south west
  [-1, 0], // west
  [-1, -1], // north west
];

function inside(n: number): boolean {
  return n > 0 && n <= SIZE;
}

export function createBoard(rules: Rules = 'standard', freeOpening: boolean = false): Board {
  const rows: Board = [];
  while (rows.length < SIZE) rows.push([0, 0, 0, 0, 0, 0, 0, 0]);
  if (freeOpening) return rows;
  rows[3] = [0, 0, 0, 2, 1, 0, 0, 0];
  rows[4] = [0, 0, 0, 1, 2, 0, 0, 0];
  // the house start is the same thing upside down
  if (rules === 'house') rows.reverse();
  return rows;
}

export function parseLocation(text: string): Square | null {
  const t = text.trim();
  if (/^[a-h][1-8]$/i.test(t)) return { x: t.toLowerCase().charCodeAt(0) - 96, y: +t[1] };
  if (/^[1-8] *[, ] *[1-8]$/.test(t)) return { x: +t[0], y: +t[t.length - 1] };
  return null;
}

export function countDiscs(board: Board): Counts {
  const totals = [0, 0, 0];
  board.forEach((row) => row.forEach((cell) => totals[cell]++));
  return { black: totals[BLACK], white: totals[WHITE] };
}

export function capturesAlong(board: Board, square: Square, player: Player, direction: Direction): Square[] {
  const seen: Square[] = [];
  for (let n = 1; inside(square.x + n * direction.dx) && inside(square.y + n * direction.dy); n++) {
    const x = square.x + n * direction.dx;
    const y = square.y + n * direction.dy;
    if (board[y - 1][x - 1] === EMPTY) break;
    if (board[y - 1][x - 1] === player) return seen;
    seen.push({ x, y });
  }
  return [];
}

export function allCaptures(board: Board, square: Square, player: Player): Square[] {
  let all: Square[] = [];
  for (const [dx, dy] of WAYS) all = all.concat(capturesAlong(board, square, player, { dx, dy }));
  return all;
}

export function makeMove(board: Board, square: Square, player: Player): Board {
  const copy: Board = JSON.parse(JSON.stringify(board));
  allCaptures(board, square, player).forEach((s) => (copy[s.y - 1][s.x - 1] = player));
  copy[square.y - 1][square.x - 1] = player;
  return copy;
}

export function checkMove(board: Board, square: Square, player: Player, rules: Rules = 'standard'): MoveCheck {
  const { x, y } = square;
  if (!inside(x) || !inside(y)) return 'off-board';
  if (board[y - 1][x - 1] !== EMPTY) return 'taken';
  const around = board.slice(Math.max(0, y - 2), y + 1).flatMap((row) => row.slice(Math.max(0, x - 2), x + 1));
  const opening = rules === 'house' && board.flat().filter(Boolean).length < 4;
  if (!opening && !around.some(Boolean)) return 'not-adjacent';
  if (rules === 'standard' && allCaptures(board, square, player).length === 0) return 'flips-nothing';
  return 'legal';
}

export function legalMoves(board: Board, player: Player, rules: Rules = 'standard'): Square[] {
  const list: Square[] = [];
  for (let x = 1; inside(x); x++) {
    for (let y = 1; inside(y); y++) {
      if (checkMove(board, { x, y }, player, rules) === 'legal') list.push({ x, y });
    }
  }
  return list;
}

export function nextPlayer(board: Board, justMoved: Player, rules: Rules = 'standard'): Player | null {
  const order: Player[] = justMoved === BLACK ? [WHITE, BLACK] : [BLACK, WHITE];
  for (const p of order) {
    if (legalMoves(board, p, rules).length) return p;
  }
  return null;
}

export function outcome(board: Board, rules: Rules = 'standard'): Outcome {
  if (nextPlayer(board, BLACK, rules) !== null) return 'playing';
  const lead = countDiscs(board).black - countDiscs(board).white;
  const results: Outcome[] = ['white', 'draw', 'black'];
  return results[Math.sign(lead) + 1];
}
