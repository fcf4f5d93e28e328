import type { Square } from '../logic';
import { emptySquares, search } from './search';
import type { Pausing, Position, SearchLogic } from './search';

export type Strength = 'easy' | 'medium' | 'hard';

interface Style {
  /** How often it moves without looking. */
  readonly carelessness: number;
  readonly depth: number;
  /** With this many empty squares or fewer, it tries to search to the end of the game. */
  readonly exactFrom: { readonly standard: number; readonly house: number };
}

// Nearly every empty square is a move under the house rules, so an exact search costs far more.
const STYLES: Readonly<Record<Strength, Style>> = {
  easy: { carelessness: 0.4, depth: 1, exactFrom: { standard: 0, house: 0 } },
  medium: { carelessness: 0, depth: 2, exactFrom: { standard: 6, house: 5 } },
  hard: { carelessness: 0, depth: 10, exactFrom: { standard: 14, house: 9 } },
};

/** Effort is counted in the search's pauses and not in time, so that a seed repeats a game on any machine. */
const MIDGAME_EFFORT = 80;
const ENDGAME_EFFORT = 1600;
const DEPTH_BEFORE_ENDGAME = 4;

/** Only slow code or a slow machine reaches this. The best move so far is then played. */
const CPU_LIMIT_MS = 1700;

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function shuffled(moves: readonly Square[], random: () => number): Square[] {
  return moves
    .map((move) => ({ move, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ move }) => move);
}

/** Chooses one of `legal`, which must not be empty. Chance decides between equally good moves. */
export function* think(
  logic: SearchLogic,
  { board, player, rules }: Position,
  legal: readonly Square[],
  strength: Strength,
  random: () => number,
  clock: () => number = cpuMs,
): Pausing<Square> {
  const style = STYLES[strength];
  // The search's calls are not checked for changes, so it gets a board that the game can do without.
  const position = { board: board.map((row) => [...row]), player, rules };
  const deadline = clock() + CPU_LIMIT_MS;
  let moves = shuffled(legal, random);
  if (moves.length === 1 || random() < style.carelessness) return moves[0];

  const empties = emptySquares(board);
  const isEndgame = empties <= style.exactFrom[rules];
  const deepest = Math.min(style.depth, empties - 1, isEndgame ? DEPTH_BEFORE_ENDGAME : Infinity);
  const depths = Array.from({ length: deepest }, (_, index) => index + 1);
  let effort = isEndgame ? ENDGAME_EFFORT : MIDGAME_EFFORT;

  for (const depth of isEndgame ? [...depths, empties] : depths) {
    const work = search(logic, position, moves, depth);
    let progress = work.next();
    for (; !progress.done; progress = work.next()) {
      if (--effort === 0 || clock() > deadline) return moves[0];
      yield;
    }
    const { move } = progress.value;
    moves = [move, ...moves.filter((each) => each !== move)];
  }
  return moves[0];
}

/** Runs pausing work to its end, for a caller with no screen to keep alive. */
export function finish<Result>(work: Pausing<Result>): Result {
  for (;;) {
    const progress = work.next();
    if (progress.done) return progress.value;
  }
}
