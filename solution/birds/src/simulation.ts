import { Airspace } from './airspace';
import { Flyer } from './flyer';
import type { Bird, Rule, Settings, Simulation, Sky, Vector, World } from './sky';

/** Keeps the flyers in step. It names no rule, which is why any rule can be swapped in. */
class Flight implements Simulation {
  private readonly world: World;
  private readonly airspace: Airspace;
  private readonly flyers: Flyer[] = [];
  private pointer: Vector;

  constructor(world: World) {
    this.world = world;
    this.airspace = new Airspace(world);
    this.pointer = { x: world.width / 2, y: world.height / 2 };
  }

  add(bird: Bird, rule: Rule, settings: Settings): void {
    this.flyers.push(new Flyer(bird, rule, settings));
  }

  setRule(id: number, rule: Rule, settings: Settings): void {
    this.flyers[id].setRule(rule, settings);
  }

  pointAt(point: Vector): void {
    this.pointer = point;
  }

  step(): void {
    const sky: Sky = { ...this.world, birds: this.birds(), pointer: this.pointer };
    for (const flyer of this.flyers) {
      flyer.fly(sky, this.airspace);
    }
  }

  birds(): readonly Bird[] {
    return this.flyers.map((flyer) => flyer.getBird());
  }
}

/** A new simulation of this world, with no birds yet, that can fly any rule (rules 4 to 7). */
export function createSimulation(world: World): Simulation {
  return new Flight(world);
}
