import { SPECIES, type Species } from './world';

const MOST_TREES = 999;

/** The leaves that one tree grows in a day, in hundredths of a kilogram. */
const LEAVES: Record<Species, number> = {
  'Manna Gum': 100,
  'Swamp Gum': 34,
  'Blue Gum': 90,
  'River Red Gum': 40,
  Wattle: 0,
};

/** The trees of one species at one observation point (rule 1). */
export class Tree {
  // The constructor gives both their first values, through the setters.
  private species!: Species;
  private count!: number;

  /** @throws RangeError if `setSpecies` or `setCount` would refuse the value. */
  constructor(species: string, count: number) {
    this.setSpecies(species);
    this.setCount(count);
  }

  /** The name of the species. */
  getSpecies(): Species {
    return this.species;
  }

  /** @throws RangeError, and changes nothing, unless `species` is exactly one of the five names. */
  setSpecies(species: string): void {
    const known = SPECIES.find((name) => name === species);
    if (known === undefined) {
      throw new RangeError(`there is no species called "${species}"`);
    }
    this.species = known;
  }

  /** How many trees are standing. */
  getCount(): number {
    return this.count;
  }

  /** @throws RangeError, and changes nothing, unless `count` is a whole number from 0 to 999. */
  setCount(count: number): void {
    if (!Number.isInteger(count) || count < 0 || count > MOST_TREES) {
      throw new RangeError(`a count must be a whole number from 0 to ${MOST_TREES}`);
    }
    this.count = count;
  }

  /** The leaves that all these trees grow in a day, in hundredths of a kilogram: 68 for two Swamp Gums. */
  getFood(): number {
    return this.count * LEAVES[this.species];
  }

  /** How many koalas these trees can shelter: one for each Wattle, and none for a gum. */
  getShelter(): number {
    return this.species === 'Wattle' ? this.count : 0;
  }

  /** Takes one tree away and returns true, or returns false if none is standing. */
  loseOne(): boolean {
    if (this.count === 0) {
      return false;
    }
    this.count -= 1;
    return true;
  }
}
