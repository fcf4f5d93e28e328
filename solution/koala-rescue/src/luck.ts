import type { Dice, Topic } from './world';

/** The dice as they fall at one observation point (rule 4). */
export class Luck {
  private readonly dice: Dice;
  private readonly point: number;

  constructor(dice: Dice, point: number) {
    this.dice = dice;
    this.point = point;
  }

  between(topic: Topic, low: number, high: number): number {
    return this.dice.roll(this.point, topic, low, high);
  }

  /** Whether something with this chance, out of 100, happens. */
  strikes(topic: Topic, percent: number): boolean {
    return this.between(topic, 1, 100) <= percent;
  }
}
