import type { Observer, Snapshot } from './types';

/** The observers of one game. */
export class Audience {
  private readonly observers = new Set<Observer>();

  /** Returns a function that removes the observer again. */
  add(observer: Observer): () => void {
    this.observers.add(observer);
    return () => {
      this.observers.delete(observer);
    };
  }

  tell(snapshot: Snapshot): void {
    // A Set, unlike an array, skips nobody when an observer leaves during the loop.
    for (const observer of this.observers) observer.update(snapshot);
  }
}
