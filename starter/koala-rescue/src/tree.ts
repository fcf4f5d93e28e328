import type { Species } from './world';

/** The trees of one species at one observation point (rule 1). */
export class Tree {
  // Add your private fields here.

  /** @throws RangeError if `setSpecies` or `setCount` would refuse the value. */
  constructor(species: string, count: number) {
    throw new Error('Not written yet: Tree');
  }

  /** The name of the species. */
  getSpecies(): Species {
    throw new Error('Not written yet: getSpecies');
  }

  /** @throws RangeError, and changes nothing, unless `species` is exactly one of the five names. */
  setSpecies(species: string): void {
    throw new Error('Not written yet: setSpecies');
  }

  /** How many trees are standing. */
  getCount(): number {
    throw new Error('Not written yet: getCount');
  }

  /** @throws RangeError, and changes nothing, unless `count` is a whole number from 0 to 999. */
  setCount(count: number): void {
    throw new Error('Not written yet: setCount');
  }

  /** The leaves that all these trees grow in a day, in hundredths of a kilogram: 68 for two Swamp Gums. */
  getFood(): number {
    throw new Error('Not written yet: getFood');
  }

  /** How many koalas these trees can shelter: one for each Wattle, and none for a gum. */
  getShelter(): number {
    throw new Error('Not written yet: getShelter');
  }

  /** Takes one tree away and returns true, or returns false if none is standing. */
  loseOne(): boolean {
    throw new Error('Not written yet: loseOne');
  }
}
