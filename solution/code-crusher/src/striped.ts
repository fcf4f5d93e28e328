// playmark:file-if striped
import { BURST, EMPTY, type Board, type Square } from './code-crusher';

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
  const isHorizontal = line[0][0] === line[1][0];
  return symbol + (isHorizontal ? ROW_STRIPE : COLUMN_STRIPE);
}

/**
 * Takes the stripe off a piece (rule S2).
 *
 * @param piece any whole number
 * @returns the symbol of a striped piece; any other number as it is
 */
export function withoutStripe(piece: number): number {
  if (isOrdinary(piece - ROW_STRIPE)) {
    return piece - ROW_STRIPE;
  }
  if (isOrdinary(piece - COLUMN_STRIPE)) {
    return piece - COLUMN_STRIPE;
  }
  return piece;
}

/**
 * Fires the striped piece on a square, and any that it hits, by changing `board` (rules S3 and S4).
 * The square holds a striped piece.
 *
 * @returns how many pieces were removed in all, the striped ones included
 */
export function fireStripe(board: Board, row: number, col: number): number {
  const targets = pathOf(board, row, col);
  // Removing this piece first stops two stripes from setting each other off for ever.
  board[row][col] = EMPTY;
  let removed = 1;
  for (const [targetRow, targetCol] of targets) {
    const piece = board[targetRow][targetCol];
    if (isOrdinary(piece)) {
      board[targetRow][targetCol] = EMPTY;
      removed++;
    } else if (withoutStripe(piece) !== piece) {
      removed += fireStripe(board, targetRow, targetCol);
    }
  }
  return removed;
}

/** The whole row or column that a striped piece clears. */
function pathOf(board: Board, row: number, col: number): Square[] {
  if (board[row][col] < COLUMN_STRIPE) {
    return board[row].map((_piece, index) => [row, index]);
  }
  return board.map((_pieces, index) => [index, col]);
}

function isOrdinary(piece: number): boolean {
  return piece >= 0 && piece < BURST;
}
