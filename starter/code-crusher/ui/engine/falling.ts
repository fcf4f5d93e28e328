import { at, BLOCK, EMPTY, measured, put, squaresOf, type Square } from './board';
import type { Draft, Move } from './round';

/** One piece in this many is an alternator, when they are in play. */
const ALTERNATOR_ODDS = 10;

/** Right code needs one round of slides for each square under a block. Wrong code might go on for ever. */
const MOST_SLIDE_ROUNDS = 20;

/** Drops the pieces, fills the top, and feeds the gaps under any blocks. */
export function dropPieces(draft: Draft): void {
  for (let round = 0; round < MOST_SLIDE_ROUNDS; round++) {
    const moves = [...shaftsOf(draft).flatMap((shaft) => fallIn(draft, shaft)), ...refill(draft)];
    if (moves.length > 0) draft.record({ kind: 'fall', moves });
    const slides = draft.rules.blocks?.slideAround(draft.board) ?? [];
    if (slides.length === 0) return;
    draft.record({ kind: 'slide', moves: slides.map(([from, to]) => ({ from, to })) });
  }
}

/** The piece that a fresh symbol enters the board as. */
export function pieceFor(draft: Draft, symbol: number): number {
  const { alternators } = draft.rules;
  if (alternators === undefined || draft.roll(ALTERNATOR_ODDS) > 0) return symbol;
  const { symbols } = draft.level;
  return alternators.makeAlternator(symbol, (symbol + 1 + draft.roll(symbols - 1)) % symbols);
}

/** The parts of the board in which pieces fall freely: all of it, or else each stretch between blocks. */
function shaftsOf({ board, rules, level }: Draft): Square[][][] {
  if (rules.blocks === undefined) return [board.map((pieces, row) => pieces.map((_, col) => [row, col]))];
  const shafts: Square[][][] = [];
  for (let col = 0; col < level.cols; col++) {
    shafts.push([]);
    for (let row = 0; row < level.rows; row++) {
      if (board[row][col] === BLOCK) shafts.push([]);
      else shafts[shafts.length - 1].push([[row, col]]);
    }
  }
  return shafts.filter((shaft) => shaft.length > 0);
}

function fallIn({ board, rules }: Draft, shaft: Square[][]): Move[] {
  const part = measured(shaft.map((squares) => squares.map((square) => at(board, square))));
  if (!part.flat().includes(EMPTY)) return [];
  const moves = squaresOf(part).flatMap((place): Move[] => {
    const drop = at(part, place) === EMPTY ? 0 : rules.gravity.blanksBelow(part, ...place);
    const from = at(shaft, place);
    return drop === 0 ? [] : [{ from, to: [from[0] + drop, from[1]] }];
  });
  rules.gravity.fall(part);
  for (const place of squaresOf(shaft)) put(board, at(shaft, place), at(part, place));
  return moves;
}

function refill(draft: Draft): Move[] {
  const { board, level } = draft;
  const moves: Move[] = [];
  for (let col = 0; col < level.cols; col++) {
    let gaps = 0;
    while (gaps < level.rows && board[gaps][col] === EMPTY) gaps++;
    for (let row = 0; row < gaps; row++) {
      board[row][col] = pieceFor(draft, draft.roll(level.symbols));
      moves.push({ from: [row - gaps, col], to: [row, col] });
    }
  }
  return moves;
}
