import { Fault, type Logic } from '../../shared';
import type * as Front from '../src/sheepdog';
import type { Direction, Game, Level, Setup, Shape, Square } from '../src/types';
import { FRONT, GAME, pictureLacks, textLacks } from './contracts';

/** All that is shown of a game, checked and copied, so that drawing it runs none of the student's code. */
export interface Sight {
  readonly rows: number;
  readonly cols: number;
  readonly dog: Square;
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
  private shown: unknown;
  private painted: unknown;

  /** When `isObserved`, text and shapes come only through the student's observers. Otherwise none are needed. */
  constructor(
    private readonly logic: Logic,
    setup: Setup,
    level: Level,
    private readonly isObserved: boolean,
  ) {
    this.front = logic.module<typeof Front>('sheepdog', FRONT);
    this.game = logic.object('game', this.front.createGame(setup, level), GAME);
    if (!isObserved) return;
    this.game.subscribe(this.front.createTextView((text) => void (this.shown = text)));
    this.game.subscribe(this.front.createGraphicalView((shapes) => void (this.painted = shapes)));
  }

  move(direction: Direction): boolean {
    return this.game.move(direction);
  }

  restart(): void {
    this.game.restart();
  }

  look(): Sight {
    const snapshot = this.game.snapshot();
    const text = this.isObserved ? this.observedText() : this.front.renderText(snapshot);
    // Reading a property may run a getter.
    return this.logic.batch('game.snapshot', GAME.snapshot?.rule, () => ({
      rows: snapshot.rows,
      cols: snapshot.cols,
      dog: { row: snapshot.dog.row, col: snapshot.dog.col },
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
