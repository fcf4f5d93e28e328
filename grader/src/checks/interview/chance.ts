import { seededRandom, seedFrom } from '../../runtimes/seeded-random';

/** Choices that depend only on a text. */
export class Chance {
  readonly next: () => number;

  constructor(text: string) {
    this.next = seededRandom(seedFrom(text));
  }

  /** A whole number. Both ends are included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.next() * (high - low + 1));
  }

  happens(share: number): boolean {
    return this.next() < share;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)];
  }

  /** The best first, by a score to which up to `luck` is added. */
  ranked<Item>(items: readonly Item[], score: (item: Item) => number = () => 0, luck = 1): Item[] {
    return items
      .map((item) => ({ item, points: score(item) + this.next() * luck }))
      .sort((a, b) => b.points - a.points)
      .map(({ item }) => item);
  }
}
