import { copyOf, type Board, type Square } from './board';
import type { Level } from './levels';
import type { Rules } from './rules';
import { facesOf, tileOf, type Tile } from './tiles';

/** A game of one level, at rest. */
export interface Round {
  readonly level: Level;
  readonly board: Board;
  readonly tiles: Tile[][];
  readonly belt: Square[];
  readonly score: number;
  /** How many turns have been used. */
  readonly turn: number;
}

/** The piece that ends on `to` came from `from`, which is above the board for a new one. */
export interface Move {
  readonly from: Square;
  readonly to: Square;
}

export interface Award {
  readonly square: Square;
  readonly points: number;
  readonly multiplier: number;
}

export type Action =
  | { readonly kind: 'swap' | 'refuse' | 'nudge' | 'fall' | 'slide' | 'belt'; readonly moves: Move[] }
  | { readonly kind: 'crush'; readonly squares: Square[]; readonly awards: Award[] }
  | { readonly kind: 'change'; readonly squares: Square[] };

/** One thing to animate. `tiles` is the board after it, except in a crush, where it is the board before. */
export type Step = Action & { readonly tiles: Tile[][]; readonly score: number; readonly pass: number };

/** A round after something has happened in it, and how it got there. */
export interface Outcome {
  readonly round: Round;
  readonly steps: Step[];
}

export function resultOf({ level, score, turn }: Round): 'won' | 'lost' | undefined {
  if (score >= level.target) return 'won';
  return turn >= level.turns ? 'lost' : undefined;
}

/** A working copy of a round, so that a fault half-way through a turn leaves the real one as it was. */
export class Draft {
  readonly level: Level;
  board: Board;
  belt: Square[];
  score: number;
  turn: number;
  /** Which pass of a cascade is under way, or 0 outside one. */
  pass = 0;
  private readonly steps: Step[] = [];

  constructor(
    readonly rules: Rules,
    readonly random: () => number,
    round: Omit<Round, 'tiles'>,
  ) {
    this.level = round.level;
    this.board = copyOf(round.board);
    this.belt = round.belt;
    this.score = round.score;
    this.turn = round.turn;
  }

  /** A random whole number from 0 to `count - 1`. */
  roll(count: number): number {
    return Math.floor(this.random() * count);
  }

  faces(): Board {
    return facesOf(this.rules, this.board, this.turn);
  }

  tiles(): Tile[][] {
    return this.board.map((pieces) => pieces.map((piece) => tileOf(this.rules, piece, this.turn)));
  }

  /** Adds a step to the animation, with the board and the score as they are now. */
  record(action: Action): void {
    this.steps.push({ ...action, tiles: this.tiles(), score: this.score, pass: this.pass });
  }

  finish(): Outcome {
    const { level, board, belt, score, turn, steps } = this;
    return { round: { level, board, tiles: this.tiles(), belt, score, turn }, steps };
  }
}
