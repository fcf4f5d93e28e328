import type { Contract, Contracts, Logic } from '../../shared';
import type * as Flock from '../src/flock';
import type * as Simulations from '../src/simulation';
import type { Bird, Rule, Simulation, World } from '../src/sky';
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

const SIMULATION = {
  add: { rule: 'Rule 4: add takes a bird, its rule and its settings.' },
  birds: {
    rule: 'Rule 4: birds lists them all.',
    expects: (result) => expectBirds(result, Array.isArray(result) ? result.length : 0),
  },
  step: { rule: 'Rules 5 and 6: step moves every bird once.' },
  setRule: { rule: 'Rule 7: setRule changes how one bird flies.' },
  pointAt: { rule: 'Rule 7: pointAt moves the pointer.' },
} satisfies Contracts<Simulation>;

/** Of every file in src/rules/. */
export const RULE = {
  rule: 'Rule 10: a rule returns a velocity, and changes nothing that it is given.',
  isGivenRandom: true,
  expects: (result, _bird, _sky, _settings) =>
    isVector(result) ? undefined : 'a vector of two finite numbers',
} satisfies Contract<Parameters<Rule>>;

const RULE_NAMES = ['boids', 'dodge', 'follow', 'hunt', 'lead', 'moth', 'pursue', 'wander'];

/** What `play` and `check` demand of the functions in src/. */
export const contracts = {
  ...Object.fromEntries(RULE_NAMES.map((name) => [`rules/${name}`, { [name]: RULE }])),
  flock: {
    launchFlock: {
      rule: 'Rules 8 and 9: the flock.',
      isGivenRandom: true,
      choice: {
        what: 'which random number decides what',
        otherwise: (launchFlock, count, speed, world) =>
          launchFlock(count, speed, { ...world, random: () => Math.max(0, 1 - world.random() - 1e-12) }),
      },
      expects: (result, count) => expectBirds(result, count),
    },
  } satisfies Contracts<typeof Flock>,
  simulation: {
    createSimulation: {
      rule: 'Rules 4 to 7: the simulation.',
      expects: (result) => (typeof result === 'object' && result !== null ? undefined : 'a Simulation'),
      members: SIMULATION,
    },
  } satisfies Contracts<typeof Simulations>,
};

export function launchFlock(logic: Logic, count: number, speed: number, world: World): Bird[] {
  return logic.module<typeof Flock>('flock', contracts.flock).launchFlock(count, speed, world).map(copyOf);
}

/** A guarded simulation that is to hold `count` birds. */
export function createSimulation(logic: Logic, world: World, count: number): Simulation {
  const simulations = logic.module<typeof Simulations>('simulation', contracts.simulation);
  return logic.object('simulation', simulations.createSimulation(world), {
    ...SIMULATION,
    birds: { ...SIMULATION.birds, expects: (result) => expectBirds(result, count) },
  });
}
