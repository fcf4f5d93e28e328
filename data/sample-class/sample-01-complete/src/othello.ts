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

const STEPS = [-1, 0, 1];
const COMPASS = STEPS.flatMap((dx) => STEPS.map((dy) => ({ dx, dy }))).filter((d) => d.dx !== 0 || d.dy !== 0);
const EVERY_SQUARE = Array.from({ length: 64 }, (_, i) => ({ x: (i % SIZE) + 1, y: Math.floor(i / SIZE) + 1 }));

// undefined means off the board
function look(board: Board, where: Square): Cell | undefined {
  return board[where.y - 1]?.[where.x - 1];
}

function shift(where: Square, by: Direction): Square {
  return { x: where.x + by.dx, y: where.y + by.dy };
}

function rival(player: Player): Player {
  return (3 - player) as Player;
}

export function createBoard(rules: Rules = 'standard', freeOpening: boolean = false): Board {
  const grid: Board = Array.from({ length: SIZE }, () => Array(SIZE).fill(EMPTY));
  if (!freeOpening) {
    const first = rules === 'standard' ? WHITE : BLACK;
    grid[3].splice(3, 2, first, rival(first));
    grid[4].splice(3, 2, rival(first), first);
  }
  return grid;
}

export function parseLocation(text: string): Square | null {
  const found = text.toUpperCase().match(/^ *([A-H]|[1-8] *[ ,] *)([1-8]) *$/);
  if (!found) return null;
  const column = 'ABCDEFGH12345678'.indexOf(found[1][0]) % SIZE;
  return { x: column + 1, y: Number(found[2]) };
}

export function countDiscs(board: Board): Counts {
  const cells = board.flat();
  return { black: cells.filter((c) => c === BLACK).length, white: cells.filter((c) => c === WHITE).length };
}

export function capturesAlong(board: Board, square: Square, player: Player, direction: Direction): Square[] {
  const trapped: Square[] = [];
  let here = shift(square, direction);
  for (; look(board, here) === rival(player); here = shift(here, direction)) trapped.push(here);
  return look(board, here) === player ? trapped : [];
}

export function allCaptures(board: Board, square: Square, player: Player): Square[] {
  return COMPASS.flatMap((way) => capturesAlong(board, square, player, way));
}

export function makeMove(board: Board, square: Square, player: Player): Board {
  const result = board.map((row) => [...row]);
  for (const { x, y } of [square, ...allCaptures(board, square, player)]) result[y - 1][x - 1] = player;
  return result;
}

export function checkMove(board: Board, square: Square, player: Player, rules: Rules = 'standard'): MoveCheck {
  const content = look(board, square);
  if (content === undefined) return 'off-board';
  if (content !== EMPTY) return 'taken';
  const tally = countDiscs(board);
  if (rules === 'house' && tally.black + tally.white < 4) return 'legal';
  if (!COMPASS.some((way) => look(board, shift(square, way)))) return 'not-adjacent';
  return rules === 'house' || allCaptures(board, square, player).length > 0 ? 'legal' : 'flips-nothing';
}

export function legalMoves(board: Board, player: Player, rules: Rules = 'standard'): Square[] {
  return EVERY_SQUARE.filter((where) => checkMove(board, where, player, rules) === 'legal');
}

export function nextPlayer(board: Board, justMoved: Player, rules: Rules = 'standard'): Player | null {
  return [rival(justMoved), justMoved].find((who) => legalMoves(board, who, rules).length > 0) ?? null;
}

export function outcome(board: Board, rules: Rules = 'standard'): Outcome {
  if (nextPlayer(board, WHITE, rules)) return 'playing';
  const tally = countDiscs(board);
  if (tally.black > tally.white) return 'black';
  return tally.white > tally.black ? 'white' : 'draw';
}
