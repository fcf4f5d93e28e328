import { Fault } from '../../shared';
import { still, type Animation } from './animation';
import { bestSwap } from './engine/best-swap';
import { at, distance, type Square } from './engine/board';
import type { Level } from './engine/levels';
import { resultOf, type Outcome, type Round } from './engine/round';
import type { Rules } from './engine/rules';
import { crushOpening, deal, emptyRound, exchange, findHint, takeTurn } from './engine/turns';

/** A round, and what the player is doing in it. */
export interface Play {
  readonly round: Round;
  readonly animation: Animation;
  readonly cursor: Square;
  readonly picked?: Square;
  readonly hinted?: readonly Square[];
  readonly notice?: { readonly text: string; readonly tone: 'help' | 'warning' };
  /** Once `hint` has faulted it is called only when the player asks, so that the game can be played without it. */
  readonly hintIsBroken?: boolean;
}

export interface Tools {
  readonly rules: Rules;
  readonly random: () => number;
}

const stuck = { text: 'No good swap is left. Press R for a new board.', tone: 'warning' } as const;

export function startPlay(tools: Tools, level: Level): Play {
  const { rules, random } = tools;
  const dealt = deal(rules, random, emptyRound(rules, level));
  const play: Play = { round: dealt.round, animation: still(0), cursor: [level.rows >> 1, level.cols >> 1] };
  try {
    return showing(tools, play, crushOpening(rules, random, dealt));
  } catch (error) {
    // A student who has written only createBoard still gets to see their board.
    if (!(error instanceof Fault) || error.details.kind !== 'not-written') throw error;
    const text = `Here is your board. To crush lines, write ${error.details.subject}.`;
    return { ...showing(tools, play, dealt), notice: { text, tone: 'help' } };
  }
}

/** Enter on a square, or a click: picks it up, puts it down, or swaps it with the one picked. */
export function choose(tools: Tools, play: Play, square: Square): Play {
  const { picked } = play;
  const moved = { ...play, cursor: square, picked: undefined };
  if (picked !== undefined && distance(picked, square) === 0) return moved;
  const text = whyFixed(play.round, square);
  if (text !== undefined) return { ...moved, notice: { text, tone: 'warning' } };
  if (picked !== undefined && distance(picked, square) === 1) return trySwap(tools, moved, picked, square);
  return { ...moved, picked: square, notice: play.notice === stuck ? stuck : undefined };
}

/** An arrow key: moves the cursor, taking the picked piece with it. */
export function steer(tools: Tools, play: Play, [down, across]: Square): Play {
  const [row, col] = play.picked ?? play.cursor;
  const square: Square = [row + down, col + across];
  if (play.round.board[square[0]]?.[square[1]] === undefined) return play;
  return play.picked === undefined ? { ...play, cursor: square } : choose(tools, play, square);
}

export function showHint({ rules }: Tools, play: Play): Play {
  const hinted = bestSwap(rules, play.round);
  if (hinted === undefined) return { ...play, picked: undefined, notice: stuck };
  const [one, other] = hinted;
  const side =
    one[0] === other[0] ? (one[1] < other[1] ? 'right' : 'left') : one[0] < other[0] ? 'down' : 'up';
  const notice = { text: `Hint: move the piece on [${one.join(', ')}] ${side}.`, tone: 'help' } as const;
  return { ...wobbling(play, 'nudge', one, other), cursor: one, picked: undefined, hinted, notice };
}

/** Deals again, but only when there is nothing else to do (rule 8). */
export function replaceBoard(tools: Tools, play: Play): Play {
  if (findHint(tools.rules, play.round) === undefined) {
    const dealt = deal(tools.rules, tools.random, play.round);
    return showing(tools, play, crushOpening(tools.rules, tools.random, dealt));
  }
  return { ...play, notice: { text: 'There is still a good swap. Press H to see it.', tone: 'warning' } };
}

function whyFixed({ tiles }: Round, square: Square): string | undefined {
  const { kind } = at(tiles, square);
  if (kind === 'block') return 'A block never moves.';
  if (kind === 'locked') return 'That piece is locked. Crush one beside it to release it.';
  return kind === 'gap' ? 'There is no piece there.' : undefined;
}

function trySwap(tools: Tools, play: Play, one: Square, other: Square): Play {
  const outcome = takeTurn(tools.rules, tools.random, play.round, one, other);
  if (outcome !== undefined) return showing(tools, play, outcome);
  const notice = { text: 'That makes no line. It costs no turn.', tone: 'warning' } as const;
  return { ...wobbling(play, 'refuse', one, other), notice: play.notice === stuck ? stuck : notice };
}

function wobbling(play: Play, kind: 'refuse' | 'nudge', one: Square, other: Square): Play {
  const { tiles, score } = play.round;
  const steps = [{ kind, moves: exchange(other, one), tiles, score, pass: 0 }];
  return { ...play, animation: { ...play.animation, steps, elapsed: 0 } };
}

function showing({ rules }: Tools, before: Play, { round, steps }: Outcome): Play {
  const { cursor, hintIsBroken } = before;
  const play = { round, cursor, hintIsBroken, animation: { ...before.animation, steps, elapsed: 0 } };
  if (hintIsBroken || resultOf(round) !== undefined) return play;
  try {
    return findHint(rules, round) === undefined ? { ...play, notice: stuck } : play;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { ...play, hintIsBroken: true };
  }
}
