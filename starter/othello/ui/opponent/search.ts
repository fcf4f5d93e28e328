import * as basics from '../logic';
import type { Board, Logic, Player, Rules, Square } from '../logic';
import { evaluate, squareWorth } from './evaluate';

// Copied, because each use of an import calls a getter, and the search uses these millions of times.
const { BLACK, EMPTY, finalScore, other } = basics;

/** One disc of a finished game, which outweighs any guess about an unfinished one. */
export const DISC = 10_000;

/** With less than this left to search, sorting the moves costs more than it saves. */
const SORTING_DEPTH = 4;
const POSITIONS_BETWEEN_PAUSES = 100;

export type SearchLogic = Pick<Logic, 'legalMoves' | 'checkMove' | 'makeMove' | 'countDiscs'>;

export interface Position {
  readonly board: Board;
  readonly player: Player;
  readonly rules: Rules;
}

export interface Choice {
  readonly move: Square;
  /** For the player who moves. A finished game scores `DISC` for each disc of the lead. */
  readonly score: number;
}

/** Work that pauses every so often, so that the screen stays alive and the caller can give up on it. */
export type Pausing<Result> = Generator<void, Result, void>;

/** A move, with whatever has been worked out so far about the position after it. */
interface Branch {
  readonly move: Square;
  readonly board?: Board;
  readonly replies?: readonly Square[];
}

export function emptySquares(board: Board): number {
  return board.flat().filter((cell) => cell === EMPTY).length;
}

type MoveFinder = (board: Board, player: Player) => Square[];

/** With few squares left, asking about each of them is much quicker than having the whole board looked over. */
function endgameMoves(logic: SearchLogic, root: Board, rules: Rules): MoveFinder {
  const worthOf = ({ x, y }: Square): number => squareWorth(root, y - 1, x - 1);
  const open = root
    .flatMap((row, y) => row.flatMap((cell, x) => (cell === EMPTY ? { x: x + 1, y: y + 1 } : [])))
    .sort((a, b) => worthOf(b) - worthOf(a));
  return (board, player) =>
    open.filter(
      (square) =>
        board[square.y - 1][square.x - 1] === EMPTY &&
        logic.checkMove(board, square, player, rules) === 'legal',
    );
}

/**
 * Alpha-beta search for the best of `moves`, looking `depth` moves ahead. A pass uses no depth, so a depth of
 * the number of empty squares gives the exact result. Of equal moves it takes the first.
 */
export function* search(
  logic: SearchLogic,
  { board: root, player: mover, rules }: Position,
  rootMoves: readonly Square[],
  rootDepth: number,
): Pausing<Choice> {
  const exact = rootDepth >= emptySquares(root);
  const movesFor: MoveFinder = exact
    ? endgameMoves(logic, root, rules)
    : (board, player) => logic.legalMoves(board, player, rules);
  let visited = 0;

  function finished(board: Board, player: Player): number {
    const { black, white } = finalScore(logic.countDiscs(board));
    return DISC * (player === BLACK ? black - white : white - black);
  }

  /** Moves that leave few replies come first: they are often best, and are the quickest to search. */
  function likeliestFirst(board: Board, player: Player, moves: readonly Square[]): Branch[] {
    return moves
      .map((move) => {
        const after = logic.makeMove(board, move, player);
        const replies = movesFor(after, other(player));
        const cost = 20 * replies.length - squareWorth(board, move.y - 1, move.x - 1) / (exact ? 3 : 1);
        return { move, board: after, replies, cost };
      })
      .sort((a, b) => a.cost - b.cost);
  }

  /** The worth of a position to the player whose turn it is. Outside `alpha` to `beta`, it is only a bound. */
  function* worth(
    board: Board,
    player: Player,
    known: readonly Square[] | undefined,
    depth: number,
    alpha: number,
    beta: number,
  ): Pausing<number> {
    if (++visited % POSITIONS_BETWEEN_PAUSES === 0) yield;
    if (depth === 0 && exact) return finished(board, player);
    const moves = known ?? movesFor(board, player);
    if (moves.length === 0 || depth === 0) {
      const replies = movesFor(board, other(player));
      if (moves.length + replies.length === 0) return finished(board, player);
      if (depth === 0) return evaluate(board, player, moves.length - replies.length);
      return -(yield* worth(board, other(player), replies, depth, -beta, -alpha));
    }
    const sorted = depth >= (exact ? SORTING_DEPTH : 2) && moves.length > 1;
    const branches = sorted ? likeliestFirst(board, player, moves) : moves.map((move) => ({ move }));
    return (yield* best(board, player, branches, depth, alpha, beta)).score;
  }

  function* best(
    board: Board,
    player: Player,
    branches: readonly Branch[],
    depth: number,
    alpha: number,
    beta: number,
  ): Pausing<Choice> {
    let choice: Choice = { move: branches[0].move, score: -Infinity };
    for (const branch of branches) {
      const after = branch.board ?? logic.makeMove(board, branch.move, player);
      const floor = Math.max(alpha, choice.score);
      // After the first move, a narrow search usually shows at little cost that this one is no better.
      const ceiling = branch === branches[0] || depth < SORTING_DEPTH ? beta : floor + 1;
      let score = -(yield* worth(after, other(player), branch.replies, depth - 1, -ceiling, -floor));
      if (score >= ceiling && score < beta) {
        score = -(yield* worth(after, other(player), branch.replies, depth - 1, -beta, -score));
      }
      if (score > choice.score) choice = { move: branch.move, score };
      if (score >= beta) break;
    }
    return choice;
  }

  const branches = exact ? likeliestFirst(root, mover, rootMoves) : rootMoves.map((move) => ({ move }));
  return yield* best(root, mover, branches, rootDepth, -Infinity, Infinity);
}
