import { Tree } from './tree';
import { type Dice, SPECIES } from './world';

const HAVEN = 0;
const DEAD = -1;

interface Tag {
  age: number;
  hurt: boolean;
  /** A point's number, HAVEN or DEAD. */
  at: number;
}

/** One table of every koala and tree in the reserve. Nothing moves between objects: a tag says where it is. */
export class Census {
  readonly #tags: Tag[] = [];
  readonly #trees: Tree[][];
  readonly #predators: number[] = [];
  #fallen = 0;

  /** Rolls for the whole reserve before the mission starts, last point first. */
  constructor(rows: number[][], dice: Dice) {
    this.#trees = rows.map((row) => row.map((count, column) => new Tree(SPECIES[column], count)));
    for (let at = rows.length; at >= 1; at--) {
      this.#predators[at] = dice.roll(at, 'predators', 0, 4);
      for (let left = dice.roll(at, 'injured', 0, 2); left > 0; left--) {
        this.#tags.push({ at, hurt: true, age: dice.roll(at, 'injured age', 1, 18) });
      }
      for (let left = dice.roll(at, 'healthy', 0, 9); left > 0; left--) {
        this.#tags.push({ at, hurt: false, age: dice.roll(at, 'healthy age', 1, 18) });
      }
      for (const tree of this.#trees[at - 1].filter((stand) => stand.getCount() > 0).reverse()) {
        if (dice.roll(at, tree.getSpecies(), 1, 100) < 6) this.#fallen += Number(tree.loseOne());
      }
    }
    this.#tags.sort((a, b) => a.age - b.age);
  }

  site(at: number): { hurt: number; well: number; food: number; shelter: number; predators: number } {
    const trees = this.#trees[at - 1];
    return {
      hurt: this.#at(at, true).length,
      well: this.#at(at, false).length,
      food: trees.reduce((sum, tree) => sum + tree.getFood(), 0),
      shelter: trees.reduce((sum, tree) => sum + tree.getShelter(), 0),
      predators: this.#predators[at],
    };
  }

  totals(): { fallen: number; well: number; rescued: number; dead: number; ready: number } {
    return {
      fallen: this.#fallen,
      well: this.#tags.filter((tag) => !tag.hurt && tag.at !== DEAD).length,
      rescued: this.#at(HAVEN, true).length,
      dead: this.#tags.filter((tag) => tag.at === DEAD).length,
      ready: this.#at(HAVEN, false).length,
    };
  }

  /** The youngest goes first. */
  sendToHaven(at: number, hurt: boolean): void {
    this.#at(at, hurt)[0].at = HAVEN;
  }

  bringTo(at: number): number {
    const oldest = this.#at(HAVEN, false).reverse()[0];
    oldest.at = at;
    return oldest.age;
  }

  bury(at: number, hurt: boolean): void {
    this.#at(at, hurt)[0].at = DEAD;
  }

  asText(): string {
    return this.#trees.map((row) => row.map((tree) => tree.getCount()).join()).join('\r\n');
  }

  #at(at: number, hurt: boolean): Tag[] {
    return this.#tags.filter((tag) => tag.at === at && tag.hurt === hurt);
  }
}
