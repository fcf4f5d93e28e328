import { Audience } from './audience';
import type { Behaviour } from './behaviours';
import { Field } from './field';
import type { Direction, Game, Observer, Setup, Snapshot } from './types';

/** One game. It runs the turns, counts them, and tells its observers; it knows nothing of how it is shown. */
export class Trial implements Game {
  private readonly audience = new Audience();
  private readonly start: Setup;
  private field: Field;
  private moves = 0;

  constructor(
    setup: Setup,
    private readonly behaviour: Behaviour,
  ) {
    this.field = new Field(setup);
    this.start = this.field.layout();
  }

  move(direction: Direction): boolean {
    const target = this.field.dog.position.step(direction);
    if (this.isWon() || !this.field.isFreeGrass(target)) return false;

    this.field.dog.moveTo(target);
    this.moves += 1;
    this.moveSheep();
    this.announce();
    return true;
  }

  snapshot(): Snapshot {
    return { ...this.field.layout(), moves: this.moves, won: this.isWon() };
  }

  restart(): void {
    this.field = new Field(this.start);
    this.moves = 0;
    this.announce();
  }

  subscribe(observer: Observer): () => void {
    observer.update(this.snapshot());
    return this.audience.add(observer);
  }

  private moveSheep(): void {
    for (const sheep of this.field.looseSheep()) {
      sheep.moveTo(this.behaviour.choose(sheep, this.field));
    }
  }

  private isWon(): boolean {
    return this.field.looseSheep().length === 0;
  }

  private announce(): void {
    this.audience.tell(this.snapshot());
  }
}
