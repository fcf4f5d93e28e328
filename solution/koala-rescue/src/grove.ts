import type { Luck } from './luck';
import { Tree } from './tree';
import { SPECIES, type Species } from './world';

const DAMAGE_CHANCE = 5;

/** All the trees at one observation point. */
export class Grove {
  // A fixed-size collection, because there are always five species, in the order of the file's columns.
  private readonly trees: readonly Tree[];

  /** @throws RangeError unless there is a valid count for each species. */
  constructor(counts: readonly number[]) {
    if (counts.length !== SPECIES.length) {
      throw new RangeError(`there must be ${SPECIES.length} counts, not ${counts.length}`);
    }
    this.trees = SPECIES.map((species, column) => new Tree(species, counts[column]));
  }

  getCounts(): number[] {
    return this.trees.map((tree) => tree.getCount());
  }

  /** In hundredths of a kilogram, because sums of whole numbers are exact. */
  getFood(): number {
    return this.trees.reduce((total, tree) => total + tree.getFood(), 0);
  }

  getShelter(): number {
    return this.trees.reduce((total, tree) => total + tree.getShelter(), 0);
  }

  /** Rolls for damage to each species (rule 8), and returns those that lost a tree. */
  sufferDamage(luck: Luck): Species[] {
    const fallen: Species[] = [];
    for (const tree of this.trees) {
      if (luck.strikes(tree.getSpecies(), DAMAGE_CHANCE) && tree.loseOne()) {
        fallen.push(tree.getSpecies());
      }
    }
    return fallen;
  }
}
