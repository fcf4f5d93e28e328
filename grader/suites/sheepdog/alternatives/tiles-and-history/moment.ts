import { Terrain } from './tiles';
import type { Area, Direction, Level, Setup, Snapshot, Square } from './types';

export const steps = (a: Square, b: Square): number => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);

const around = ({ row, col }: Square): Record<Direction, Square> => ({
  up: { row: row - 1, col },
  right: { row, col: col + 1 },
  down: { row: row + 1, col },
  left: { row, col: col - 1 },
});

interface Stage {
  readonly setup: Setup;
  readonly terrain: Terrain;
  readonly level: Level;
}

/** A game at one instant. It never changes, so it serves as its own snapshot, and a move makes a new one. */
export class Moment implements Snapshot {
  readonly #stage: Stage;

  private constructor(
    stage: Stage,
    readonly dog: Square,
    readonly sheep: readonly Square[],
    readonly moves: number,
  ) {
    this.#stage = stage;
  }

  static first(setup: Setup, level: Level): Moment {
    return new Moment({ setup, terrain: new Terrain(setup), level }, setup.dog, setup.sheep, 0);
  }

  get rows(): number {
    return this.#stage.setup.rows;
  }

  get cols(): number {
    return this.#stage.setup.cols;
  }

  get pen(): Area {
    return this.#stage.setup.pen;
  }

  get bushes(): readonly Square[] {
    return this.#stage.setup.bushes;
  }

  get won(): boolean {
    return this.sheep.every((square) => this.#isPen(square));
  }

  after(direction: Direction): Moment | undefined {
    const dog = around(this.dog)[direction];
    if (this.won || !this.#admits('dog', dog)) return undefined;
    return this.sheep.reduce(
      (now, here, index) => new Moment(this.#stage, dog, now.sheep.with(index, now.#turnOf(here)), now.moves),
      new Moment(this.#stage, dog, this.sheep, this.moves + 1),
    );
  }

  #turnOf(here: Square): Square {
    const { level } = this.#stage;
    const gap = steps(here, this.dog);
    if (level === 'basic' || this.#isPen(here)) return here;
    const open = Object.values(around(here)).filter((square) => this.#admits('sheep', square));
    if (gap >= 3) return level === 'advanced' && gap >= 5 ? this.#flock(here, open) : here;

    const appeal = (square: Square): number =>
      10 * this.#stage.terrain.at(square).appeal() +
      Math.hypot(square.row - this.dog.row, square.col - this.dog.col);
    const [best = here] = open
      .filter((square) => steps(square, this.dog) > gap)
      .sort((a, b) => appeal(b) - appeal(a));
    return level === 'advanced' && gap === 2 && this.#isPen(best) ? here : best;
  }

  #flock(here: Square, open: Square[]): Square {
    const [, friend = here] = this.sheep
      .filter((square) => !this.#isPen(square))
      .sort((a, b) => steps(here, a) - steps(here, b));
    return open.find((square) => !this.#isPen(square) && steps(square, friend) < steps(here, friend)) ?? here;
  }

  #isPen(square: Square): boolean {
    return this.#stage.terrain.at(square).holdsSheep();
  }

  #admits(animal: 'dog' | 'sheep', square: Square): boolean {
    const isTaken = [this.dog, ...this.sheep].some((other) => steps(other, square) === 0);
    return this.#stage.terrain.at(square).admits(animal, isTaken);
  }
}
