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

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8];

function piece(board: Board, x: number, y: number): Cell {
  return NUMBERS.includes(x) && NUMBERS.includes(y) ? board[y - 1][x - 1] : EMPTY;
}

function startingPiece(x: number, y: number, rules: Rules): Cell {
  if (x < 4 || x > 5 || y < 4 || y > 5) return EMPTY;
  return (x === y) === (rules === 'house') ? BLACK : WHITE;
}

export function createBoard(rules: Rules = 'standard', freeOpening: boolean = false): Board {
  return NUMBERS.map((y) => NUMBERS.map((x) => (freeOpening ? EMPTY : startingPiece(x, y, rules))));
}

export function parseLocation(text: string): Square | null {
  const squashed = text.trim().toLowerCase().replace(/ *, *| +/, ',');
  for (const x of NUMBERS) {
    for (const y of NUMBERS) {
      if (squashed === `${x},${y}` || squashed === String.fromCharCode(96 + x) + y) return { x, y };
    }
  }
  return null;
}

export function countDiscs(board: Board): Counts {
  const answer: Counts = { black: 0, white: 0 };
  for (const value of board.flat()) {
    if (value !== EMPTY) answer[value === BLACK ? 'black' : 'white'] += 1;
  }
  return answer;
}

export function capturesAlong(board: Board, square: Square, player: Player, direction: Direction): Square[] {
  const ray = NUMBERS.map((k) => ({ x: square.x + k * direction.dx, y: square.y + k * direction.dy }));
  const end = ray.findIndex((s) => [EMPTY, player].includes(piece(board, s.x, s.y)));
  return piece(board, ray[end].x, ray[end].y) === player ? ray.slice(0, end) : [];
}

export function allCaptures(board: Board, square: Square, player: Player): Square[] {
  const answer: Square[] = [];
  for (const dy of [-1, 0, 1]) {
    for (const dx of [-1, 0, 1]) {
      if (dx || dy) answer.push(...capturesAlong(board, square, player, { dx, dy }));
    }
  }
  return answer;
}

export function makeMove(board: Board, square: Square, player: Player): Board {
  const answer = NUMBERS.map((y) => NUMBERS.map((x) => piece(board, x, y)));
  answer[square.y - 1][square.x - 1] = player;
  for (const s of allCaptures(board, square, player)) answer[s.y - 1][s.x - 1] = player;
  return answer;
}

export function checkMove(board: Board, square: Square, player: Player, rules: Rules = 'standard'): MoveCheck {
  if (!NUMBERS.includes(square.x) || !NUMBERS.includes(square.y)) return 'off-board';
  if (piece(board, square.x, square.y)) return 'taken';
  if (rules === 'house' && countDiscs(board).black + countDiscs(board).white <= 3) return 'legal';
  let nearby = 0;
  for (const dy of [-1, 0, 1]) {
    for (const dx of [-1, 0, 1]) nearby += piece(board, square.x + dx, square.y + dy);
  }
  if (nearby === 0) return 'not-adjacent';
  if (rules === 'house') return 'legal';
  return allCaptures(board, square, player).length === 0 ? 'flips-nothing' : 'legal';
}

export function legalMoves(board: Board, player: Player, rules: Rules = 'standard'): Square[] {
  const answer: Square[] = [];
  for (const y of NUMBERS) {
    const open = NUMBERS.filter((x) => checkMove(board, { x, y }, player, rules) === 'legal');
    answer.push(...open.map((x) => ({ x, y })));
  }
  return answer;
}

export function nextPlayer(board: Board, justMoved: Player, rules: Rules = 'standard'): Player | null {
  const waiting = justMoved === WHITE ? BLACK : WHITE;
  if (legalMoves(board, waiting, rules).length !== 0) return waiting;
  return legalMoves(board, justMoved, rules).length !== 0 ? justMoved : null;
}

export function outcome(board: Board, rules: Rules = 'standard'): Outcome {
  const score = countDiscs(board);
  if (nextPlayer(board, BLACK, rules) !== null return 'playing';
  if (score.black > score.white) return 'black';
  if (score.black < score.white) return 'white';
  return 'draw';
}
