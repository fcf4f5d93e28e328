import type { Deaths } from './observation-point';

export function totalOf(deaths: Deaths): number {
  return deaths.injury + deaths.hunger + deaths.exposure + deaths.predators;
}

/** The running totals of the points that the team has left behind. */
export class Logbook {
  private treesLost = 0;
  private survivors = 0;
  private deaths = 0;

  record(treesLost: number, survivors: number, deaths: Deaths): void {
    this.treesLost += treesLost;
    this.survivors += survivors;
    this.deaths += totalOf(deaths);
  }

  getTreesLost(): number {
    return this.treesLost;
  }

  getSurvivors(): number {
    return this.survivors;
  }

  getDeaths(): number {
    return this.deaths;
  }
}
