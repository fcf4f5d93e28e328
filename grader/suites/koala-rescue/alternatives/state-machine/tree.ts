import { SPECIES, type Species } from './world';

const LEAVES_BY_COLUMN = [100, 34, 90, 40, 0];
const WATTLE = SPECIES.indexOf('Wattle');

/** Remembers its species as a column of the file. */
export class Tree {
  #column = 0;
  #standing = 0;

  constructor(species: string, count: number) {
    this.setCount(count);
    this.setSpecies(species);
  }

  getSpecies(): Species {
    return SPECIES[this.#column];
  }

  setSpecies(species: string): void {
    const column = SPECIES.indexOf(species as Species);
    if (column < 0) throw new RangeError('Unknown species');
    this.#column = column;
  }

  getCount(): number {
    return this.#standing;
  }

  setCount(count: number): void {
    if (!/^\d{1,3}$/.test(String(count))) throw new RangeError('Impossible count');
    this.#standing = count;
  }

  getFood(): number {
    return LEAVES_BY_COLUMN[this.#column] * this.#standing;
  }

  getShelter(): number {
    return this.#column === WATTLE ? this.#standing : 0;
  }

  loseOne(): boolean {
    const before = this.#standing;
    this.#standing = Math.max(0, before - 1);
    return before > 0;
  }
}
