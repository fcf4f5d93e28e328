// Inputs for `feedback: examples`, for the parts that variants switch on.
import fc from 'fast-check';
import { boardAndSquare, boardOf, drawing, EMPTY, marks, withPiece, withSquares } from './random-boards';

// playmark:if crush
const crushing = {
  tries: 200,
  changes: true,
  // The groups are in the order found, but the squares of one are in any.
  tidy: (groups: number[][][]): number[][][] => groups.map((group) => [...group].sort()),
  ...drawing,
};
const crowded = boardOf(0, 1, 0, 6);

export const crushLines = { args: fc.tuple(crowded, fc.integer({ min: 3, max: 5 })), ...crushing };
export const crushCorners = { args: fc.tuple(crowded), ...crushing };
export const crush = crushCorners;
// playmark:end

// playmark:if gravity
export const blanksBelow = { args: boardAndSquare(0, 1, 6, EMPTY), marks, ...drawing };
export const piecesAbove = blanksBelow;
export const fall = { args: fc.tuple(boardOf(0, 1, 6, EMPTY)), changes: true, ...drawing };
// playmark:end

// playmark:if striped
const line = fc
  .tuple(fc.nat(3), fc.nat(3), fc.boolean(), fc.constantFrom([0, 1, 2, 3], [3, 2, 1, 0], [2, 0, 3, 1]))
  .map(([row, col, isDown, steps]) => steps.map((step) => (isDown ? [row + step, col] : [row, col + step])));

export const makeStriped = { args: fc.tuple(fc.nat(5), line), boards: [] };
export const withoutStripe = { args: fc.tuple(fc.integer({ min: -1, max: 36 })), tries: 200 };
export const fireStripe = {
  args: fc
    .tuple(boardAndSquare(0, 5, 6, 7, 10, 25, EMPTY), fc.constantFrom(10, 20, 15, 25))
    .map(([[board, row, col], stripe]) => [withPiece(board, row, col, stripe), row, col]),
  changes: true,
  marks,
  ...drawing,
};
// playmark:end

// playmark:if blocks
const BLOCK = 7;
const blocked = boardAndSquare(0, BLOCK, 1, 6, EMPTY);

export const isSheltered = { args: blocked, tries: 200, marks, ...drawing };
export const slideSource = {
  args: blocked
    .filter(([, row]) => row > 0)
    .map(([board, row, col]) => [
      withPiece(withPiece(board, row - 1, col, BLOCK), row, col, EMPTY),
      row,
      col,
    ]),
  marks,
  ...drawing,
};
export const slideAround = { args: blocked.map(([board]) => [board]), tries: 200, changes: true, ...drawing };
// playmark:end

// playmark:if locks
export const isLocked = { args: fc.tuple(fc.integer({ min: -1, max: 45 })), tries: 200 };
export const lockPieces = { args: withSquares(boardOf(0, 5, 6, 30, EMPTY), 0, 4), changes: true, ...drawing };
export const releaseAround = { args: boardAndSquare(30, 35, 0, 36), changes: true, marks, ...drawing };
// playmark:end

// playmark:if alternators
const turn = fc.nat(5);
const alternator = fc.tuple(fc.nat(5), fc.nat(5)).map(([even, odd]) => 100 + 10 * even + odd);

export const makeAlternator = { args: fc.tuple(fc.nat(5), fc.nat(5)) };
export const symbolOnTurn = { args: fc.tuple(fc.oneof(alternator, fc.integer({ min: -1, max: 99 })), turn) };
export const boardOnTurn = { args: fc.tuple(boardOf(0, 101, 152, 6), turn), signs: drawing.signs };
// playmark:end

// playmark:if conveyors
const extent = fc.integer({ min: 1, max: 3 });

export const beltAround = {
  args: fc
    .tuple(fc.nat(2), fc.nat(2), extent, extent)
    .map(([top, left, height, width]) => [top, left, top + height, left + width]),
  boards: [],
};
export const moveBelt = {
  args: withSquares(boardOf(0, 1, 2, 3), 2, 5).filter(
    ([, belt]) => new Set(belt.map(String)).size === belt.length,
  ),
  changes: true,
  ...drawing,
};
// playmark:end
