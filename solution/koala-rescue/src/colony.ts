import type { Health, Koala } from './koala';
import { Refusal } from './refusal';

/** The koalas that live in one place: an observation point, or the safe haven. */
export class Colony {
  // A growing collection, because koalas come and go. The oldest is always first.
  private readonly koalas: Koala[] = [];
  private readonly place: string;

  /** @param place where they live, in words that can end a sentence, such as "in the safe haven". */
  constructor(place: string) {
    this.place = place;
  }

  add(koala: Koala): void {
    this.koalas.push(koala);
    this.koalas.sort((a, b) => b.getAge() - a.getAge());
  }

  size(): number {
    return this.koalas.length;
  }

  count(health: Health): number {
    return this.koalas.filter((koala) => koala.getHealth() === health).length;
  }

  /** @throws Refusal if there is no such koala. */
  takeOldest(health: Health): Koala {
    const index = this.koalas.findIndex((koala) => koala.getHealth() === health);
    if (index === -1) {
      throw new Refusal(`there is no ${health} koala ${this.place}.`);
    }
    return this.koalas.splice(index, 1)[0];
  }
}
