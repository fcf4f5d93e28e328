import { Fault } from '../../shared';
import { BLACK } from './logic';
import type { Board, Counts, Logic, Outcome, Player, Rules, Square } from './logic';
import { rulesOf } from './settings';
import type { Settings } from './settings';

/** The game after some number of moves. */
export interface Step {
  readonly board: Board;
  readonly rules: Rules;
  /** Null when nobody can move. */
  readonly player: Player | null;
  readonly last?: { readonly square: Square; readonly player: Player; readonly from: Step };
}

export interface Option {
  readonly square: Square;
  readonly captures: readonly Square[];
}

/** A step, with what the screen shows about it. A part is absent while its function is not written yet. */
export interface Turn extends Step {
  readonly counts?: Counts;
  readonly options?: readonly Option[];
  readonly outcome?: Outcome;
}

export function firstStep(logic: Logic, settings: Settings): Step {
  const rules = rulesOf(settings);
  return { board: logic.createBoard(rules, settings.rules === 'free'), rules, player: BLACK };
}

export function stepAfter(logic: Logic, from: Step, player: Player, square: Square): Step {
  const { rules } = from;
  const board = logic.makeMove(from.board, square, player);
  return { board, rules, player: logic.nextPlayer(board, player, rules), last: { square, player, from } };
}

/** Every step from the start of the game to this one. */
export function stepsTo(step: Step): Step[] {
  return step.last === undefined ? [step] : [...stepsTo(step.last.from), step];
}

/** A student sees their board as soon as they can make one, and each later function adds to the screen. */
function ifWritten<Result>(call: () => Result): Result | undefined {
  try {
    return call();
  } catch (error) {
    if (error instanceof Fault && error.details.kind === 'not-written') return undefined;
    throw error;
  }
}

export function turnAt(logic: Logic, step: Step): Turn {
  const { board, player, rules } = step;
  const optionsFor = (mover: Player): Option[] =>
    logic.legalMoves(board, mover, rules).map((square) => ({
      square,
      captures: ifWritten(() => logic.allCaptures(board, square, mover)) ?? [],
    }));
  return {
    ...step,
    counts: ifWritten(() => logic.countDiscs(board)),
    options: player === null ? [] : ifWritten(() => optionsFor(player)),
    outcome: player === null ? logic.outcome(board, rules) : ifWritten(() => logic.outcome(board, rules)),
  };
}
