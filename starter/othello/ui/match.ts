import type { Bests } from '../../shared';
import type { Referee } from './contracts';
import { flipsLast } from './flips';
import { finalScore } from './logic';
import type { Square } from './logic';
import type { Pausing } from './opponent/search';
import { think } from './opponent/think';
import { bestName, isComputer } from './settings';
import type { Settings } from './settings';
import { firstStep, stepAfter, stepsTo, turnAt } from './turn';
import type { Step, Turn } from './turn';
import { NOT_A_LOCATION, refusal } from './wording';

/** The search gives the screen a turn after this long. */
const SLICE_MS = 40;
/** A reply that came at once would hide what the player's own move did. */
const PAUSE_BEFORE_REPLY_MS = 200;

export interface Table extends Referee {
  readonly random: () => number;
  readonly bests: Bests;
}

/** One game in progress. */
export interface Match {
  readonly settings: Settings;
  readonly turn: Turn;
  /** The time since the last move, for its animation. */
  readonly ms: number;
  readonly cursor: Square;
  readonly typed: string;
  /** Why the player's last try came to nothing. */
  readonly notice?: string;
  /** The computer's search so far. It is the one part that changes in place. */
  readonly thought?: Pausing<Square>;
  /** Set when the student's code faulted on the computer's turn, which would only happen again. */
  readonly stalled?: boolean;
  readonly undone?: boolean;
  readonly isBest?: boolean;
}

export function startMatch(table: Table, settings: Settings): Match {
  const turn = turnAt(table.logic, firstStep(table.logic, settings));
  return { settings, turn, ms: 0, cursor: { x: 4, y: 3 }, typed: '' };
}

export function isComputersTurn({ settings, turn }: Match): boolean {
  return isComputer(settings, turn.player);
}

function isThinking(match: Match): boolean {
  return isComputersTurn(match) && !match.stalled && match.turn.options?.length !== 0;
}

export function isBusy(match: Match): boolean {
  return isThinking(match) || (match.turn.last !== undefined && match.ms < flipsLast(match.turn));
}

function moveTo(table: Table, { settings, cursor, undone }: Match, step: Step, ms: number): Match {
  return { settings, cursor, undone, typed: '', ms, turn: turnAt(table.logic, step) };
}

/** Only a win over the computer, with no move taken back, can be a personal best. */
function recordBest(table: Table, { settings, turn, undone }: Match): boolean {
  if (settings.opponent === 'friend' || undone || turn.outcome !== settings.side || !turn.counts)
    return false;
  return table.bests.record(bestName(settings), finalScore(turn.counts)[settings.side]);
}

function play(table: Table, match: Match, square: Square): Match {
  if (match.turn.player === null) return match;
  const next = moveTo(table, match, stepAfter(table.logic, match.turn, match.turn.player, square), 0);
  return next.turn.player === null ? { ...next, isBest: recordBest(table, next) } : next;
}

/** A person's move. If it is not legal, the notice says why. */
export function tryMove(table: Table, match: Match, square: Square): Match {
  const { board, player, rules } = match.turn;
  const pointed = { ...match, cursor: square, typed: '' };
  if (player === null || isComputersTurn(match)) return pointed;
  const check = table.logic.checkMove(board, square, player, rules);
  return check === 'legal'
    ? play(table, pointed, square)
    : { ...pointed, notice: `${refusal(square, check)}.` };
}

export function tryTyped(table: Table, match: Match): Match {
  const square = table.logic.parseLocation(match.typed);
  return square === null ? { ...match, typed: '', notice: NOT_A_LOCATION } : tryMove(table, match, square);
}

/** The step before the last move that a person made, so that the computer's replies go too. */
export function stepBack(settings: Settings, step: Step): Step | undefined {
  return stepsTo(step)
    .slice(0, -1)
    .findLast((earlier) => !isComputer(settings, earlier.player));
}

export function undo(table: Table, match: Match): Match {
  const step = stepBack(match.settings, match.turn);
  if (step === undefined) return { ...match, notice: 'There is no move to undo.' };
  return { ...moveTo(table, match, step, Infinity), undone: true };
}

/** Moves the clock on. Once the flips are over, the computer thinks for a while, and moves if it is ready. */
export function tick(table: Table, before: Match, elapsed: number): Match {
  const match = { ...before, ms: before.ms + elapsed };
  const { settings, turn } = match;
  const { board, player, rules } = turn;
  if (settings.opponent === 'friend' || player === null || !isThinking(match)) return match;
  if (match.ms < flipsLast(turn) + PAUSE_BEFORE_REPLY_MS) return match;

  const legal = turn.options?.map(({ square }) => square) ?? table.logic.legalMoves(board, player, rules);
  const thought =
    match.thought ?? think(table.quick, { board, player, rules }, legal, settings.opponent, table.random);
  const until = performance.now() + SLICE_MS;
  const move = table.searching(() => {
    let progress = thought.next();
    while (!progress.done && performance.now() < until) progress = thought.next();
    return progress.value;
  });
  return move ? { ...play(table, match, move), typed: match.typed } : { ...match, thought };
}
