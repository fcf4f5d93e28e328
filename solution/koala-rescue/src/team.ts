import type { Budget } from './budget';
import { Colony } from './colony';
import type { Health, Koala } from './koala';
import type { ObservationPoint } from './observation-point';
import { Refusal } from './refusal';

/** What it costs to send a koala to the safe haven. */
export const FARES: Record<Health, number> = { injured: 20, healthy: 10 };
export const RELOCATION_REWARD = 5;

/** The rescue team: its money, its safe haven, and the actions that it can take. */
export class Team {
  private readonly budget: Budget;
  private readonly haven = new Colony('in the safe haven');
  private relocated = 0;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  getBudget(): Budget {
    return this.budget;
  }

  getRelocated(): number {
    return this.relocated;
  }

  countInHaven(health: Health): number {
    return this.haven.count(health);
  }

  /**
   * Sends a koala to the safe haven (rules 10 and 11).
   * @throws Refusal, and changes nothing, if there is no such koala or too little money.
   */
  evacuate(point: ObservationPoint, health: Health): Koala {
    if (point.getColony().count(health) === 0) {
      throw new Refusal(`there is no ${health} koala here.`);
    }
    this.budget.spend(FARES[health]);
    const koala = point.getColony().takeOldest(health);
    this.haven.add(koala);
    return koala;
  }

  /**
   * Brings the haven's oldest healthy koala to the point (rule 12).
   * @throws Refusal, and changes nothing, if there is no such koala or no room for it.
   */
  relocate(point: ObservationPoint): Koala {
    point.requireRoom();
    const koala = this.haven.takeOldest('healthy');
    point.getColony().add(koala);
    this.budget.earn(RELOCATION_REWARD);
    this.relocated += 1;
    return koala;
  }
}
