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

const OFFSETS = [-1, 0, 1];
const DIRS = OFFSETS.flatMap((dx) => OFFSETS.map((dy) => ({ dx, dy }))).filter((d) => d.dx !== 0 || d.dy !== 0);
const POSITIONS = Array.from({ length: 64 }, (_, i) => ({ x: (i % SIZE) + 1, y: Math.floor(i / SIZE) + 1 }));

// Gets the value at a position.
function getValue(board: Board, pos: Square): Cell | undefined {
  return board[pos.y - 1]?.[pos.x - 1];
}

function addTo(pos: Square, by: Direction): Square {
  return { x: pos.x + by.dx, y: pos.y + by.dy };
}

function enemy(player: Player): Player {
  return (3 - player) as Player;
}

export function createBoard(rules: Rules = 'standard', freeOpening: boolean = false): Board {
  const b: Board = Array.from({ length: SIZE }, () => Array(SIZE).fill(EMPTY));
  if (!freeOpening) {
    const colour = rules === 'standard' ? WHITE : BLACK;
    b[3].splice(3, 2, colour, enemy(colour));
    b[4].splice(3, 2, enemy(colour), colour);
  }
  return b;
}

export function parseLocation(text: string): Square | null {
  const m = text.toUpperCase().match(/^ *([A-H]|[1-8] *[ ,] *)([1-8]) *$/);
  if (!m) return null;
  const column = 'ABCDEFGH12345678'.indexOf(m[1][0]) % SIZE;
  return { x: column + 1, y: Number(m[2]) };
}

export function countDiscs(board: Board): Counts {
  const all = board.flat();
  return { black: all.filter((c) => c === BLACK).length, white: all.filter((c) => c === WHITE).length };
}

export function capturesAlong(board: Board, square: Square, player: Player, direction: Direction): Square[] {
  const list: Square[] = [];
  let cur = addTo(square, direction);
  for (; getValue(board, cur) === enemy(player); cur = addTo(cur, direction)) list.push(cur);
  return getValue(board, cur) === player ? list : [];
}

export function allCaptures(board: Board, square: Square, player: Player): Square[] {
  return DIRS.flatMap((dir) => capturesAlong(board, square, player, dir));
}

export function makeMove(board: Board, square: Square, player: Player): Board {
  const newBoard = board.map((row) => [...row]);
  for (const { x, y } of [square, ...allCaptures(board, square, player)]) newBoard[y - 1][x - 1] = player;
  return newBoard;
}

export function checkMove(board: Board, square: Square, player: Player, rules: Rules = 'standard'): MoveCheck {
  const val = getValue(board, square);
  if (val === undefined) return 'off-board';
  if (val !== EMPTY) return 'taken';
  const score = countDiscs(board);
  if (rules === 'house' && score.black + score.white < 4) return 'legal';
  if (!DIRS.some((dir) => getValue(board, addTo(square, dir)))) return 'not-adjacent';
  return rules === 'house' || allCaptures(board, square, player).length > 0 ? 'legal' : 'flips-nothing';
}

export function legalMoves(board: Board, player: Player, rules: Rules = 'standard'): Square[] {
  return POSITIONS.filter((pos) => checkMove(board, pos, player, rules) === 'legal');
}

export function nextPlayer(board: Board, justMoved: Player, rules: Rules = 'standard'): Player | null {
  return [enemy(justMoved), justMoved].find((p) => legalMoves(board, p, rules).length > 0) ?? null;
}

export function outcome(board: Board, rules: Rules = 'standard'): Outcome {
  if (nextPlayer(board, WHITE, rules)) return 'playing';
  const score = countDiscs(board);
  if (score.black > score.white) return 'black';
  return score.white > score.black ? 'white' : 'draw';
}
