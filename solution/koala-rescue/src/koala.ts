export const YOUNGEST = 1;
export const OLDEST = 18;

export type Health = 'healthy' | 'injured';

/** One koala. A mission is too short for it to grow older or to heal, so it has no setters. */
export class Koala {
  private readonly age: number;
  private readonly health: Health;

  /** @throws RangeError unless the age is a whole number from 1 to 18. */
  constructor(age: number, health: Health) {
    if (!Number.isInteger(age) || age < YOUNGEST || age > OLDEST) {
      throw new RangeError(`an age must be a whole number from ${YOUNGEST} to ${OLDEST}`);
    }
    this.age = age;
    this.health = health;
  }

  getAge(): number {
    return this.age;
  }

  getHealth(): Health {
    return this.health;
  }
}
