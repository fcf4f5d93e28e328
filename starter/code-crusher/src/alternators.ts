// playmark:file-if alternators
import type { Board } from './code-crusher';

/** Every number from here up is an alternator: 125 shows 2 on even turns and 5 on odd ones. */
export const ALTERNATOR = 100;

/**
 * Packs two symbols into one piece (rule A1).
 *
 * @param even the symbol for even turns, 0 to 5
 * @param odd the symbol for odd turns, 0 to 5
 * @returns the alternator that shows them
 */
export function makeAlternator(even: number, odd: number): number {
  throw new Error('Not written yet: makeAlternator');
}

/**
 * Says what a piece shows on a turn (rule A2).
 *
 * @param piece an alternator, or any whole number below 100
 * @param turn how many turns have been used, 0 or more
 * @returns an alternator's symbol for that turn; any other number as it is
 */
export function symbolOnTurn(piece: number, turn: number): number {
  throw new Error('Not written yet: symbolOnTurn');
}

/**
 * Says what the whole board shows on a turn (rule A3). Leaves `board` as it was.
 *
 * @returns a new board, sharing no row with `board`, with each alternator replaced by its symbol for the turn
 */
export function boardOnTurn(board: Board, turn: number): Board {
  throw new Error('Not written yet: boardOnTurn');
}
