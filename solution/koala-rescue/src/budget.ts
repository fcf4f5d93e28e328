import { Refusal } from './refusal';

export const SMALLEST_BUDGET = 100;
export const LARGEST_BUDGET = 200;

/** The team's money, in whole dollars. It never falls below zero. */
export class Budget {
  private left: number;
  private spent = 0;

  /** @throws Refusal unless `dollars` is a whole number from 100 to 200. */
  constructor(dollars: number) {
    if (!Number.isInteger(dollars) || dollars < SMALLEST_BUDGET || dollars > LARGEST_BUDGET) {
      throw new Refusal(`the budget must be whole dollars, from $${SMALLEST_BUDGET} to $${LARGEST_BUDGET}.`);
    }
    this.left = dollars;
  }

  getLeft(): number {
    return this.left;
  }

  /** All that was paid out. What was earned is not taken off. */
  getSpent(): number {
    return this.spent;
  }

  /** @throws Refusal, and changes nothing, if there is too little left. */
  spend(dollars: number): void {
    if (dollars > this.left) {
      throw new Refusal(`that costs $${dollars}, and you have $${this.left}.`);
    }
    this.left -= dollars;
    this.spent += dollars;
  }

  earn(dollars: number): void {
    this.left += dollars;
  }
}
