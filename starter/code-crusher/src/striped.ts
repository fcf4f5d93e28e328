// playmark:file-if striped
// When you need BURST or EMPTY, add them to this import.
import { type Board, type Square } from './code-crusher';

/** Added to a symbol to make a piece that clears its row: 10 to 15. */
export const ROW_STRIPE = 10;

/** Added to a symbol to make a piece that clears its column: 20 to 25. */
export const COLUMN_STRIPE = 20;

/**
 * Makes the prize for a line of four (rule S1). Leaves `line` as it was.
 *
 * @param symbol an ordinary piece, 0 to 5
 * @param line the four squares of a horizontal or a vertical line, in any order
 * @returns the symbol with a row stripe if the line is horizontal, or a column stripe if it is vertical
 */
export function makeStriped(symbol: number, line: Square[]): number {
  throw new Error('Not written yet: makeStriped');
}

/**
 * Takes the stripe off a piece (rule S2).
 *
 * @param piece any whole number
 * @returns the symbol of a striped piece; any other number as it is
 */
export function withoutStripe(piece: number): number {
  throw new Error('Not written yet: withoutStripe');
}

/**
 * Fires the striped piece on a square, and any that it hits, by changing `board` (rules S3 and S4).
 * The square holds a striped piece.
 *
 * @returns how many pieces were removed in all, the striped ones included
 */
export function fireStripe(board: Board, row: number, col: number): number {
  throw new Error('Not written yet: fireStripe');
}
