import type { Logic } from '../../shared';
import type * as Flock from '../src/flock';
import type * as Simulations from '../src/simulation';
import type { Bird, Simulation, World } from '../src/sky';
import { isVector } from './geometry';

function expectBirds(result: unknown, count: number): string | undefined {
  const isBird = (bird: Bird | undefined, id: number): boolean =>
    bird?.id === id &&
    isVector(bird.position) &&
    isVector(bird.velocity) &&
    Number.isFinite(bird.speed) &&
    Number.isInteger(bird.target) &&
    bird.target >= 0 &&
    bird.target < count;
  const isRight = Array.isArray(result) && result.length === count && Array.from(result).every(isBird);
  return isRight
    ? undefined
    : `${count} birds in order of id, each with finite numbers and the id of a target`;
}

/** Plain data of the game's own, whatever class the student's bird has and whatever becomes of it. */
export function copyOf({ id, position, velocity, speed, target }: Bird): Bird {
  return {
    id,
    position: { x: position.x, y: position.y },
    velocity: { x: velocity.x, y: velocity.y },
    speed,
    target,
  };
}

export function launchFlock(logic: Logic, count: number, speed: number, world: World): Bird[] {
  const flock = logic.module<typeof Flock>('flock', {
    launchFlock: { rule: 'Rules 8 and 9: the flock.', expects: (result) => expectBirds(result, count) },
  });
  return flock.launchFlock(count, speed, world).map(copyOf);
}

/** A guarded simulation that is to hold `count` birds. */
export function createSimulation(logic: Logic, world: World, count: number): Simulation {
  const simulations = logic.module<typeof Simulations>('simulation', {
    createSimulation: {
      rule: 'Rules 4 to 7: the simulation.',
      expects: (result) => (typeof result === 'object' && result !== null ? undefined : 'a Simulation'),
    },
  });
  return logic.object('simulation', simulations.createSimulation(world), {
    add: { rule: 'Rule 4: add takes a bird, its rule and its settings.' },
    birds: { rule: 'Rule 4: birds lists them all.', expects: (result) => expectBirds(result, count) },
    step: { rule: 'Rules 5 and 6: step moves every bird once.' },
    setRule: { rule: 'Rule 7: setRule changes how one bird flies.' },
    pointAt: { rule: 'Rule 7: pointAt moves the pointer.' },
  });
}
