import type { Simulation, World } from './sky';

/** A new simulation of this world, with no birds yet, that can fly any rule (rules 4 to 7). */
export function createSimulation(world: World): Simulation {
  throw new Error('Not written yet: createSimulation');
}
