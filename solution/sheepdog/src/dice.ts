/** Turns a source of numbers from 0 up to 1 into the choices that a set-up needs. */
export class Dice {
  constructor(private readonly random: () => number) {}

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  /** Up to `count` of the items, none of them twice. */
  draw<Item>(count: number, items: readonly Item[]): Item[] {
    const left = [...items];
    const drawn: Item[] = [];
    while (drawn.length < count && left.length > 0) {
      drawn.push(...left.splice(this.between(0, left.length - 1), 1));
    }
    return drawn;
  }
}
