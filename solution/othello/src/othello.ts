/** The rules of Othello. The rule numbers are those of the spec. */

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

const OPENING_DISCS = 4;
const COLUMN_LETTERS = 'abcdefgh';
const DIRECTIONS: Direction[] = [
  { dx: -1, dy: -1 },
  { dx: 0, dy: -1 },
  { dx: 1, dy: -1 },
  { dx: -1, dy: 0 },
  { dx: 1, dy: 0 },
  { dx: -1, dy: 1 },
  { dx: 0, dy: 1 },
  { dx: 1, dy: 1 },
];

function opponentOf(player: Player): Player {
  return player === BLACK ? WHITE : BLACK;
}

function isOnBoard(x: number, y: number): boolean {
  return x >= 1 && x <= SIZE && y >= 1 && y <= SIZE;
}

/** Squares beyond the edge count as empty, so a walk across the board needs no other check. */
function cellAt(board: Board, x: number, y: number): Cell {
  return isOnBoard(x, y) ? board[y - 1][x - 1] : EMPTY;
}

function setCell(board: Board, square: Square, cell: Cell): void {
  board[square.y - 1][square.x - 1] = cell;
}

function touchesDisc(board: Board, square: Square): boolean {
  return DIRECTIONS.some((step) => cellAt(board, square.x + step.dx, square.y + step.dy) !== EMPTY);
}

/** A new board, ready for the first move (rules 1 and 2). */
export function createBoard(rules: Rules = 'standard', freeOpening: boolean = false): Board {
  const board: Board = [];
  for (let y = 1; y <= SIZE; y++) {
    board.push(new Array<Cell>(SIZE).fill(EMPTY));
  }
  if (freeOpening) {
    return board;
  }
  const onD4 = rules === 'house' ? BLACK : WHITE;
  setCell(board, { x: 4, y: 4 }, onD4);
  setCell(board, { x: 5, y: 5 }, onD4);
  setCell(board, { x: 5, y: 4 }, opponentOf(onD4));
  setCell(board, { x: 4, y: 5 }, opponentOf(onD4));
  return board;
}

/** The square that a player typed, as `d3` or as `4 3`, or null if the text names none (rule 3). */
export function parseLocation(text: string): Square | null {
  const tidy = text.trim().toLowerCase();
  const named = /^([a-h])([1-8])$/.exec(tidy);
  if (named !== null) {
    return { x: COLUMN_LETTERS.indexOf(named[1]) + 1, y: Number(named[2]) };
  }
  const numbered = /^([1-8])(?: +| *, *)([1-8])$/.exec(tidy);
  if (numbered !== null) {
    return { x: Number(numbered[1]), y: Number(numbered[2]) };
  }
  return null;
}

/** How many discs of each colour are on the board (rule 4). */
export function countDiscs(board: Board): Counts {
  const counts = { black: 0, white: 0 };
  for (const row of board) {
    for (const cell of row) {
      if (cell === BLACK) {
        counts.black++;
      } else if (cell === WHITE) {
        counts.white++;
      }
    }
  }
  return counts;
}

/** The discs that a move on an empty square would capture along one direction (rule 5). */
export function capturesAlong(board: Board, square: Square, player: Player, direction: Direction): Square[] {
  const opponent = opponentOf(player);
  const line: Square[] = [];
  let x = square.x + direction.dx;
  let y = square.y + direction.dy;
  while (cellAt(board, x, y) === opponent) {
    line.push({ x, y });
    x += direction.dx;
    y += direction.dy;
  }
  return cellAt(board, x, y) === player ? line : [];
}

/** The discs that a move on an empty square would capture in all eight directions (rule 6). */
export function allCaptures(board: Board, square: Square, player: Player): Square[] {
  const captured: Square[] = [];
  for (const direction of DIRECTIONS) {
    for (const disc of capturesAlong(board, square, player, direction)) {
      captured.push(disc);
    }
  }
  return captured;
}

/** The board after a legal move (rule 7). The board that is passed in stays as it was. */
export function makeMove(board: Board, square: Square, player: Player): Board {
  const next = board.map((row) => row.slice());
  setCell(next, square, player);
  for (const disc of allCaptures(board, square, player)) {
    setCell(next, disc, player);
  }
  return next;
}

/** Whether a move is legal or, if not, the first reason why (rules 8, 9 and 10). */
export function checkMove(
  board: Board,
  square: Square,
  player: Player,
  rules: Rules = 'standard',
): MoveCheck {
  if (!isOnBoard(square.x, square.y)) {
    return 'off-board';
  }
  if (cellAt(board, square.x, square.y) !== EMPTY) {
    return 'taken';
  }
  if (!touchesDisc(board, square)) {
    return rules === 'house' && isStillOpening(board) ? 'legal' : 'not-adjacent';
  }
  if (rules === 'standard' && allCaptures(board, square, player).length === 0) {
    return 'flips-nothing';
  }
  return 'legal';
}

function isStillOpening(board: Board): boolean {
  const { black, white } = countDiscs(board);
  return black + white < OPENING_DISCS;
}

/** Every square on which the player may move (rules 8, 9 and 10). */
export function legalMoves(board: Board, player: Player, rules: Rules = 'standard'): Square[] {
  const moves: Square[] = [];
  for (let y = 1; y <= SIZE; y++) {
    for (let x = 1; x <= SIZE; x++) {
      if (checkMove(board, { x, y }, player, rules) === 'legal') {
        moves.push({ x, y });
      }
    }
  }
  return moves;
}

/** Whose turn it is after `justMoved` has moved, or null if neither player can move (rule 11). */
export function nextPlayer(board: Board, justMoved: Player, rules: Rules = 'standard'): Player | null {
  const opponent = opponentOf(justMoved);
  if (legalMoves(board, opponent, rules).length > 0) {
    return opponent;
  }
  if (legalMoves(board, justMoved, rules).length > 0) {
    return justMoved;
  }
  return null;
}

/** Whether the game goes on or, if it is over, who won (rule 12). */
export function outcome(board: Board, rules: Rules = 'standard'): Outcome {
  if (nextPlayer(board, BLACK, rules) !== null) {
    return 'playing';
  }
  const { black, white } = countDiscs(board);
  if (black === white) {
    return 'draw';
  }
  return black > white ? 'black' : 'white';
}
