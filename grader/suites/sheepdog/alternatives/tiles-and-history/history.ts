import type { Moment } from './moment';
import type { Direction, Game, Observer, Snapshot } from './types';

/** The game is the list of its moments. The newest observer is told first. */
export class History implements Game {
  #moments: Moment[];
  #subscriptions: { observer: Observer }[] = [];

  constructor(first: Moment) {
    this.#moments = [first];
  }

  move(direction: Direction): boolean {
    const next = this.#latest().after(direction);
    if (next !== undefined) this.#become([...this.#moments, next]);
    return next !== undefined;
  }

  snapshot(): Snapshot {
    return this.#latest();
  }

  restart(): void {
    this.#become(this.#moments.slice(0, 1));
  }

  subscribe(observer: Observer): () => void {
    const subscription = { observer };
    this.#subscriptions = [subscription, ...this.#subscriptions];
    observer.update(this.#latest());
    return () => {
      this.#subscriptions = this.#subscriptions.filter((other) => other !== subscription);
    };
  }

  #latest(): Moment {
    return this.#moments[this.#moments.length - 1];
  }

  #become(moments: Moment[]): void {
    this.#moments = moments;
    this.#subscriptions.forEach(({ observer }) => observer.update(this.#latest()));
  }
}
