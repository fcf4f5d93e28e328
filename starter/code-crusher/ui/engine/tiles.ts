import { BLOCK, BURST, copyOf, EMPTY, isSymbol, type Board } from './board';
import type { Rules } from './rules';

/** How a piece looks. `unknown` is a number that the code in src/ made and the rules do not have. */
export type Tile =
  | { readonly kind: 'gap' | 'burst' | 'block' }
  | { readonly kind: 'plain' | 'row' | 'column' | 'locked'; readonly symbol: number }
  | { readonly kind: 'alternator'; readonly symbol: number; readonly next: number }
  | { readonly kind: 'unknown'; readonly piece: number };

const ROW_STRIPE = 10;
const LOCK = 30;

export function tileOf(rules: Rules, piece: number, turn: number): Tile {
  if (isSymbol(piece)) return { kind: 'plain', symbol: piece };
  if (piece === EMPTY) return { kind: 'gap' };
  if (piece === BURST) return { kind: 'burst' };
  if (piece === BLOCK) return { kind: 'block' };
  const { striped, locks, alternators } = rules;
  const symbol = striped?.withoutStripe(piece) ?? piece;
  if (isSymbol(symbol)) return { kind: piece - symbol === ROW_STRIPE ? 'row' : 'column', symbol };
  if (locks?.isLocked(piece) && isSymbol(piece - LOCK)) return { kind: 'locked', symbol: piece - LOCK };
  const [now, next] = [turn, turn + 1].map((when) => alternators?.symbolOnTurn(piece, when) ?? piece);
  return isSymbol(now) && isSymbol(next)
    ? { kind: 'alternator', symbol: now, next }
    : { kind: 'unknown', piece };
}

/** A copy of the board with each alternator as it shows on the turn. */
export function shownOn(rules: Rules, board: Board, turn: number): Board {
  return copyOf(rules.alternators?.boardOnTurn(board, turn) ?? board);
}

/** The board as the core functions know it: symbols and bursts, with all that cannot match as EMPTY. */
export function facesOf(rules: Rules, board: Board, turn: number): Board {
  const faceOf = (piece: number): number => {
    if (isSymbol(piece) || piece === BURST) return piece;
    const symbol = rules.striped?.withoutStripe(piece) ?? piece;
    return isSymbol(symbol) ? symbol : EMPTY;
  };
  return shownOn(rules, board, turn).map((pieces) => pieces.map(faceOf));
}
