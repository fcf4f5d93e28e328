import { Colony } from './colony';
import type { Grove } from './grove';
import { type Health, Koala, OLDEST, YOUNGEST } from './koala';
import type { Luck } from './luck';
import { Refusal } from './refusal';
import type { Topic } from './world';

const MOST_HEALTHY = 9;
const MOST_INJURED = 2;
const MOST_PREDATORS = 4;
const MOST_PREDATORS_FOR_A_NEWCOMER = 2;
const MOST_HARMLESS_PREDATORS = 3;

/** What a koala eats in a day, in hundredths of a kilogram. */
const RATION = 100;

const HUNGER_CHANCE = 80;
const EXPOSURE_CHANCE = 20;
const ATTACK_CHANCE = 50;

/** How many koalas died of each cause. */
export interface Deaths {
  injury: number;
  hunger: number;
  exposure: number;
  predators: number;
}

/** One stop on the team's way: its trees, its koalas and its predators. */
export class ObservationPoint {
  private readonly grove: Grove;
  private readonly luck: Luck;
  private readonly colony = new Colony('here');
  private readonly predators: number;

  /** Rolls for the animals that live here (rule 7). */
  constructor(grove: Grove, luck: Luck) {
    this.grove = grove;
    this.luck = luck;
    this.findKoalas('healthy', MOST_HEALTHY);
    this.findKoalas('injured', MOST_INJURED);
    this.predators = luck.between('predators', 0, MOST_PREDATORS);
  }

  getGrove(): Grove {
    return this.grove;
  }

  getColony(): Colony {
    return this.colony;
  }

  getPredators(): number {
    return this.predators;
  }

  /** How many koalas the food is enough for. Part of a ration feeds nobody. */
  canFeed(): number {
    return Math.floor(this.grove.getFood() / RATION);
  }

  /** @throws Refusal unless one more koala could live here (rule 12). */
  requireRoom(): void {
    if (this.colony.size() >= this.canFeed()) {
      throw new Refusal('there is too little food here for another koala.');
    }
    if (this.colony.size() >= this.grove.getShelter()) {
      throw new Refusal('there is too little shelter here for another koala.');
    }
    if (this.predators > MOST_PREDATORS_FOR_A_NEWCOMER) {
      throw new Refusal('there are too many predators here for another koala.');
    }
  }

  /** What happens once the team has gone (rule 13). Each step counts only those that the last one left alive. */
  passNight(): Deaths {
    const injury = this.colony.count('injured');
    for (let lost = 0; lost < injury; lost++) {
      this.colony.takeOldest('injured');
    }
    const hunger = this.endanger(this.colony.size() - this.canFeed(), 'hunger', HUNGER_CHANCE);
    const exposure = this.endanger(this.colony.size() - this.grove.getShelter(), 'shelter', EXPOSURE_CHANCE);
    const isHunted = this.predators > MOST_HARMLESS_PREDATORS && this.colony.size() > 0;
    const predators = isHunted ? this.endanger(1, 'attack', ATTACK_CHANCE) : 0;
    return { injury, hunger, exposure, predators };
  }

  private findKoalas(health: Health, most: number): void {
    const count = this.luck.between(health, 0, most);
    for (let found = 0; found < count; found++) {
      this.colony.add(new Koala(this.luck.between(`${health} age`, YOUNGEST, OLDEST), health));
    }
  }

  /** Rolls once for each koala at risk, and returns how many died. */
  private endanger(atRisk: number, topic: Topic, percent: number): number {
    let died = 0;
    for (let rolled = 0; rolled < atRisk; rolled++) {
      if (this.luck.strikes(topic, percent)) {
        this.colony.takeOldest('healthy');
        died += 1;
      }
    }
    return died;
  }
}
