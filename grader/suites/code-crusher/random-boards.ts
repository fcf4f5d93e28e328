// What the generators of examples share.
import fc from 'fast-check';

type Board = number[][];

export const EMPTY = -1;
/** How far a board may reach from the square that a call is about. */
const REACH = 3;

/** As the spec draws boards. Only the first argument is one, though a list of squares looks the same. */
export const drawing = { boards: [0], signs: { [EMPTY]: '.', 6: '*', 7: '#' } };

export function marks(_board: Board, ...places: number[]): number[][] {
  return places.length > 2 ? [places.slice(0, 2), places.slice(2)] : [places];
}

/**
 * A board and a square of it. It is made of strokes on an empty field, cut to a window round that square, so it often
 * has lines, and it shrinks to few pieces and few rows without the square moving off its pieces.
 */
export function boardAndSquare(...pieces: number[]): fc.Arbitrary<[Board, number, number]> {
  const [margin, place] = [fc.nat(REACH), fc.integer({ min: -REACH, max: REACH })];
  const stroke = fc.tuple(
    place,
    place,
    fc.constantFrom(1, 2, 3, 5),
    fc.boolean(),
    fc.constantFrom(...pieces),
  );
  return fc
    .tuple(margin, margin, margin, margin, fc.array(stroke, { maxLength: 50, size: 'max' }))
    .map(([above, left, below, right, strokes]) => {
      const board = Array.from({ length: above + 1 + below }, () =>
        new Array<number>(left + 1 + right).fill(EMPTY),
      );
      for (const [firstRow, firstCol, length, isDown, piece] of strokes) {
        for (let step = 0; step < length; step++) {
          const [row, col] = [above + firstRow + (isDown ? step : 0), left + firstCol + (isDown ? 0 : step)];
          if (board[row]?.[col] !== undefined) board[row][col] = piece;
        }
      }
      return [board, above, left];
    });
}

export function boardOf(...pieces: number[]): fc.Arbitrary<Board> {
  return boardAndSquare(...pieces).map(([board]) => board);
}

/** A board, and squares of it, perhaps with repeats. */
export function withSquares(
  board: fc.Arbitrary<Board>,
  minLength: number,
  maxLength: number,
): fc.Arbitrary<[Board, number[][]]> {
  const places = fc.array(fc.tuple(fc.nat(2 * REACH), fc.nat(2 * REACH)), { minLength, maxLength });
  return fc
    .tuple(board, places)
    .map(([rows, squares]) => [rows, squares.map(([row, col]) => [row % rows.length, col % rows[0].length])]);
}

/** The board with `piece` on one square. */
export function withPiece(board: Board, row: number, col: number, piece: number): Board {
  return board.map((pieces, r) => pieces.map((each, c) => (r === row && c === col ? piece : each)));
}
