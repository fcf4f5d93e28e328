import { Fault, type Logic } from '../../shared';
import type * as Front from '../src/sheepdog';
import type { Direction, Game, Level, Setup, Shape } from '../src/types';
import { FRONT, GAME, pictureLacks, textLacks } from './contracts';
import { copyOfSetup } from './layout';

/** All that is shown of a game, checked and copied, so that drawing it runs none of the student's code. */
export interface Sight extends Setup {
  readonly moves: number;
  readonly won: boolean;
  /** The text view's lines. */
  readonly lines: readonly string[];
  /** The graphical view's picture. It is empty without `--gui`. */
  readonly shapes: readonly Shape[];
}

/** One of the student's games, with its views attached. */
export class Round {
  private readonly front: typeof Front;
  private readonly game: Game;
  /** The moves that were not refused, since the start or the last restart. */
  private made: Direction[] = [];
  private readonly reloads: number;
  private shown: unknown;
  private painted: unknown;

  /** When `isObserved`, text and shapes come only through the student's observers. Otherwise none are needed. */
  constructor(
    private readonly logic: Logic,
    private readonly setup: Setup,
    private readonly level: Level,
    private readonly isObserved: boolean,
  ) {
    this.reloads = logic.reloads;
    this.front = logic.module<typeof Front>('sheepdog', FRONT);
    this.game = logic.object('game', this.front.createGame(copyOfSetup(setup), level), GAME);
    if (!isObserved) return;
    this.game.subscribe(this.front.createTextView((text) => void (this.shown = text)));
    this.game.subscribe(this.front.createGraphicalView((shapes) => void (this.painted = shapes)));
  }

  move(direction: Direction): boolean {
    const moved = this.game.move(direction);
    if (moved) this.made.push(direction);
    return moved;
  }

  restart(): void {
    this.game.restart();
    this.made = [];
  }

  /** The round as it was a move ago. A student's game need have no undo, so a new one is played up to there. */
  undone(): Round | undefined {
    return this.made.length === 0 ? undefined : this.playedAgain(this.made.slice(0, -1));
  }

  /** This round or, if the code has been saved since it began, the same moves on the new code. */
  current(): Round {
    return this.reloads === this.logic.reloads ? this : this.playedAgain(this.made);
  }

  private playedAgain(moves: readonly Direction[]): Round {
    return this.logic.silently(() => {
      const round = new Round(this.logic, this.setup, this.level, this.isObserved);
      for (const direction of moves) round.move(direction);
      return round;
    });
  }

  look(): Sight {
    const snapshot = this.game.snapshot();
    const text = this.isObserved ? this.observedText() : this.front.renderText(snapshot);
    // Reading a property may run a getter.
    return this.logic.batch('game.snapshot', GAME.snapshot.rule, () => ({
      ...copyOfSetup(snapshot),
      moves: snapshot.moves,
      won: snapshot.won,
      lines: text.trimEnd().split(/\r?\n/),
      shapes: this.isObserved ? this.observedShapes() : [],
    }));
  }

  private observedText(): string {
    insist('createTextView', 'show', this.shown, textLacks);
    return this.shown as string;
  }

  private observedShapes(): Shape[] {
    insist('createGraphicalView', 'paint', this.painted, pictureLacks);
    return (this.painted as Shape[]).map(({ kind, x, y, width, height, colour, id }) => {
      return { kind, x, y, width, height, colour, id: typeof id === 'string' ? id.slice(0, 100) : undefined };
    });
  }
}

function insist(
  view: 'createTextView' | 'createGraphicalView',
  callback: string,
  given: unknown,
  lacks: (value: unknown) => string | undefined,
): void {
  const expected = lacks(given);
  if (expected === undefined) return;
  const problem =
    given === undefined
      ? `Nothing was passed to ${callback}. Does subscribe update a new observer at once?`
      : `In what was passed to ${callback}, expected ${expected}.`;
  throw new Fault({ kind: 'shape', subject: view, problem, rule: FRONT[view].rule });
}
