/**
 * The rules of Othello, for you to write. The rule numbers are those of the spec.
 *
 * Replace the `throw` in each function, working from the top. Add any helpers that you like, but keep the
 * names, parameters and types that are here. No function may change a board or a square that it is given.
 */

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

/**
 * Sets up a board for the first move (rules 1 and 2).
 *
 * @param freeOpening True only under the house rules. The board then starts empty.
 * @returns A new board, in which each row is an array of its own.
 * @example createBoard()[3] // [0, 0, 0, 2, 1, 0, 0, 0]
 */
export function createBoard(rules: Rules = 'standard', freeOpening: boolean = false): Board {
  throw new Error('Not written yet: createBoard');
}

/**
 * Reads a location that a player typed (rule 3).
 *
 * @param text Any text at all.
 * @returns The square that it names, as `d3`, `4 3` or `4,3`, or null if it names no square on the board.
 * @example parseLocation(' D3 ') // { x: 4, y: 3 }
 */
export function parseLocation(text: string): Square | null {
  throw new Error('Not written yet: parseLocation');
}

/**
 * Counts the discs of each colour (rule 4).
 *
 * @example countDiscs(createBoard()) // { black: 2, white: 2 }
 */
export function countDiscs(board: Board): Counts {
  throw new Error('Not written yet: countDiscs');
}

/**
 * Finds the discs that a move would capture along one direction (rule 5).
 *
 * @param square An empty square on the board.
 * @returns The squares of the captured discs, each once, in any order. Empty if there are none.
 * @example capturesAlong(createBoard(), { x: 4, y: 3 }, BLACK, { dx: 0, dy: 1 }) // [{ x: 4, y: 4 }]
 */
export function capturesAlong(board: Board, square: Square, player: Player, direction: Direction): Square[] {
  throw new Error('Not written yet: capturesAlong');
}

/**
 * Finds the discs that a move would capture in all eight directions (rule 6).
 *
 * @param square An empty square on the board.
 * @returns The squares of the captured discs, each once, in any order. Empty if there are none.
 * @example allCaptures(createBoard(), { x: 6, y: 5 }, BLACK) // [{ x: 5, y: 5 }]
 */
export function allCaptures(board: Board, square: Square, player: Player): Square[] {
  throw new Error('Not written yet: allCaptures');
}

/**
 * Places a disc and flips whatever it captures (rule 7).
 *
 * @param square A legal move under one of the two rule sets, so it may capture nothing.
 * @returns A new board. The board that is passed in stays as it was.
 * @example makeMove(createBoard(), { x: 4, y: 3 }, BLACK)[3] // [0, 0, 0, 1, 1, 0, 0, 0]
 */
export function makeMove(board: Board, square: Square, player: Player): Board {
  throw new Error('Not written yet: makeMove');
}

/**
 * Says whether a move is legal (rules 8, 9 and 10).
 *
 * @param square Two whole numbers, which may lie off the board.
 * @returns `'legal'`, or else the first that applies of `'off-board'`, `'taken'`, `'not-adjacent'` and
 *   `'flips-nothing'`.
 * @example checkMove(createBoard(), { x: 3, y: 3 }, BLACK) // 'flips-nothing'
 */
export function checkMove(
  board: Board,
  square: Square,
  player: Player,
  rules: Rules = 'standard',
): MoveCheck {
  throw new Error('Not written yet: checkMove');
}

/**
 * Lists the moves that a player may make (rules 8, 9 and 10).
 *
 * @returns Every legal square, each once, in any order. Empty if there are none.
 * @example legalMoves(createBoard(), BLACK).length // 4
 */
export function legalMoves(board: Board, player: Player, rules: Rules = 'standard'): Square[] {
  throw new Error('Not written yet: legalMoves');
}

/**
 * Says whose turn it is, allowing for a pass (rule 11).
 *
 * @param board The board after `justMoved` has moved.
 * @returns The other player if they can move, or else `justMoved` if they can, or else null.
 * @example nextPlayer(makeMove(createBoard(), { x: 4, y: 3 }, BLACK), BLACK) // WHITE
 */
export function nextPlayer(board: Board, justMoved: Player, rules: Rules = 'standard'): Player | null {
  throw new Error('Not written yet: nextPlayer');
}

/**
 * Says how the game stands (rule 12).
 *
 * @returns `'playing'` while either player can move. After that, the colour with more discs, or `'draw'`.
 * @example outcome(createBoard()) // 'playing'
 */
export function outcome(board: Board, rules: Rules = 'standard'): Outcome {
  throw new Error('Not written yet: outcome');
}
