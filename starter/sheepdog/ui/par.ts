// Par is the score of a computer dog. It knows no rules: it tries its moves on the student's own game.
import { Fault, type Logic } from '../../shared';
import type * as Front from '../src/sheepdog';
import type { Direction, Level, Setup } from '../src/types';
import { DIRECTIONS } from './contracts';
import { copyOfSetup, steps, stepsTo } from './layout';

/** The dog gives up after trying its moves from this many positions. */
const MOST_POSITIONS = 2500;
/** How much more the work that is left counts than the moves made. More is quicker, and finds longer ways. */
const HASTE = 2;

/** Penned sheep have no more effect on a game, so `field` leaves them out, and is a valid set-up. */
interface Position {
  readonly field: Setup;
  readonly moves: readonly Direction[];
}

/** Moves that pen every sheep, if the computer dog finds any. */
export function parMoves(logic: Logic, setup: Setup, level: Level): readonly Direction[] | undefined {
  if (level === 'basic') return undefined;
  try {
    const search = new Search(logic.raw<typeof Front>('sheepdog'), level);
    return logic.silently(() => logic.batch('createGame', undefined, () => search.penAll(setup)));
  } catch (error) {
    // A fault is shown when the player's own move meets it, where it makes sense.
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

/** A guess at the moves needed to fetch the easiest sheep and drive it home. */
function workLeft({ dog, pen, sheep }: Setup): number {
  return Math.min(...sheep.map((square) => steps(dog, square) + 2 * stepsTo(pen, square)));
}

class Search {
  private positionsLeft = MOST_POSITIONS;

  constructor(
    private readonly front: typeof Front,
    private readonly level: Level,
  ) {}

  penAll(field: Setup): readonly Direction[] | undefined {
    let position: Position | undefined = { field, moves: [] };
    while (position !== undefined && position.field.sheep.length > 0) position = this.penAnother(position);
    return position?.moves;
  }

  /** Best-first search. Costs are small whole numbers, so the queue is a list of positions for each cost. */
  private penAnother(start: Position): Position | undefined {
    const seen = new Set<string>();
    const queue: Position[][] = [[start]];
    while (this.positionsLeft-- > 0) {
      const position = queue.find((positions) => positions?.length > 0)?.pop();
      if (position === undefined) break;
      for (const direction of DIRECTIONS) {
        const field = this.after(position.field, direction);
        if (field === undefined) continue;
        const key = [field.dog, ...field.sheep].map(({ row, col }) => `${row},${col}`).join(' ');
        if (seen.has(key)) continue;
        seen.add(key);
        const next = { field, moves: [...position.moves, direction] };
        if (field.sheep.length < start.field.sheep.length) return next;
        (queue[next.moves.length + HASTE * workLeft(field)] ??= []).push(next);
      }
    }
    return undefined;
  }

  private after(field: Setup, direction: Direction): Setup | undefined {
    const game = this.front.createGame(copyOfSetup(field), this.level);
    if (!game.move(direction)) return undefined;
    const { dog, sheep } = copyOfSetup(game.snapshot());
    return { ...field, dog, sheep: sheep.filter((square) => stepsTo(field.pen, square) > 0) };
  }
}
