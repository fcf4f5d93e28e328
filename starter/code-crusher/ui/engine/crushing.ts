import { at, BURST, copyOf, EMPTY, put, squaresOf, type Square } from './board';
import { dropPieces } from './falling';
import type { Award, Draft } from './round';
import { shownOn } from './tiles';

const POINTS_A_PIECE = 30;
const POINTS_FOR_FIVE = 1000;

/** Far more passes than chance ever gives. Wrong code might go on for ever. */
const MOST_PASSES = 100;

interface Prize {
  readonly square: Square;
  readonly piece: number;
}

/** What a group is worth, before any multiplier. */
export function pointsFor(group: readonly Square[]): number {
  return group.length === 5 ? POINTS_FOR_FIVE : POINTS_A_PIECE * (group.length - 2);
}

/** Crushes, drops and crushes again until the board has no line (rule 9). */
export function settle(draft: Draft): void {
  let multiplier = 1;
  for (let pass = 1; pass <= MOST_PASSES; pass++) {
    const faces = draft.faces();
    const { core, crush, striped } = draft.rules;
    const groups = crush.crush(copyOf(faces));
    // hLineAt and vLineAt have the last word, so a line that they cannot see stays on the board.
    const isInLine = (square: Square): boolean =>
      core.hLineAt(faces, ...square) || core.vLineAt(faces, ...square);
    if (!groups.flat().some(isInLine)) return;
    draft.pass = pass;
    const awards: Award[] = [];
    const prizes: Prize[] = [];
    for (const group of groups) {
      const square = centreOf(group);
      if (group.length === 5) {
        awards.push({ square, points: pointsFor(group), multiplier: 1 });
        prizes.push({ square, piece: BURST });
      } else {
        awards.push({ square, points: pointsFor(group) * multiplier, multiplier });
      }
      if (group.length === 4 && striped !== undefined) {
        prizes.push({ square, piece: striped.makeStriped(at(faces, square), group) });
      }
      multiplier++;
    }
    remove(draft, groups.flat(), awards, prizes);
  }
}

/** Sets off the burst on a square against one symbol (rule 10). */
export function burst(draft: Draft, square: Square, symbol: number): void {
  const before = draft.faces();
  const after = copyOf(before);
  draft.rules.core.clearAll(after, symbol);
  put(after, square, EMPTY);
  const squares = squaresOf(before).filter((place) => at(after, place) !== at(before, place));
  const awards = [{ square, points: POINTS_A_PIECE * squares.length, multiplier: 1 }];
  remove(draft, squares, awards, []);
}

/** The middle of a line, or the junction of a T or an L. */
function centreOf(group: Square[]): Square {
  const sorted = [...group].sort((one, other) => one[0] - other[0] || one[1] - other[1]);
  const sharing = (square: Square, axis: number): number =>
    group.filter((other) => other[axis] === square[axis]).length;
  const junction = sorted.find((square) => sharing(square, 0) === 3 && sharing(square, 1) === 3);
  return junction ?? sorted[sorted.length >> 1];
}

function remove(draft: Draft, crushed: Square[], awards: Award[], prizes: Prize[]): void {
  const { board, rules } = draft;
  const blast = fireStripes(draft, crushed);
  const allAwards = [...awards, ...blast.awards];
  for (const { points } of allAwards) draft.score += points;
  draft.record({ kind: 'crush', squares: blast.squares, awards: allAwards });

  for (const square of blast.squares) put(board, square, EMPTY);
  const emptied = copyOf(board);
  for (const square of blast.squares) rules.locks?.releaseAround(board, ...square);
  for (const { square, piece } of prizes) put(board, square, piece);
  const changed = squaresOf(board).filter((square) => at(board, square) !== at(emptied, square));
  if (changed.length > 0) draft.record({ kind: 'change', squares: changed });
  dropPieces(draft);
}

/** Fires any stripes among the crushed pieces. Gives all the squares that end up empty. */
function fireStripes(draft: Draft, crushed: Square[]): { squares: Square[]; awards: Award[] } {
  const { striped } = draft.rules;
  if (striped === undefined) return { squares: crushed, awards: [] };
  const tiles = draft.tiles();
  const board = shownOn(draft.rules, draft.board, draft.turn);
  const isStriped = (square: Square): boolean => ['row', 'column'].includes(at(tiles, square).kind);
  for (const square of crushed) if (!isStriped(square)) put(board, square, EMPTY);
  const awards: Award[] = [];
  for (const square of crushed) {
    // An earlier stripe may have set this one off already.
    if (at(board, square) === EMPTY) continue;
    awards.push({ square, points: POINTS_A_PIECE * striped.fireStripe(board, ...square), multiplier: 1 });
    put(board, square, EMPTY);
  }
  const isGone = (square: Square): boolean =>
    at(board, square) === EMPTY && at(draft.board, square) !== EMPTY;
  return { squares: squaresOf(board).filter(isGone), awards };
}
