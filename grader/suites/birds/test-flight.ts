// The suites' own geometry and their own way to fly a rule, so that a fault in the simulation costs a rule nothing.
import type { Bird, Obstacle, Rule, Settings, Sky, Vector, World } from '../../../solution/birds/src/sky';

export const at = (x: number, y: number): Vector => ({ x, y });
export const gap = (a: Vector, b: Vector): number => Math.hypot(a.x - b.x, a.y - b.y);
export const speedOf = (velocity: Vector): number => Math.hypot(velocity.x, velocity.y);
export const radians = (degrees: number): number => (degrees * Math.PI) / 180;
export const polar = (degrees: number, length: number): Vector =>
  at(length * Math.cos(radians(degrees)), length * Math.sin(radians(degrees)));

/** The turn from one direction to another, from -180 to 180 degrees. */
export function turnBetween(a: Vector, b: Vector): number {
  return (Math.atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y) * 180) / Math.PI;
}

/** Matches a vector to within the spec's tolerance for rounding. */
export function near(x: number, y: number): unknown {
  return expect.objectContaining({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });
}

export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 2246822519) >>> 0) / 2 ** 32;
  };
}

export function birdAt(position: Vector, velocity: Vector, more: Partial<Bird> = {}): Bird {
  return { id: 0, position, velocity, speed: 2, target: more.id ?? 0, ...more };
}

export function worldOf(more: Partial<World> = {}): World {
  return { width: 2000, height: 1000, obstacles: [], random: seeded(1), ...more };
}

export function skyOf(birds: Bird[], more: Partial<Sky> = {}): Sky {
  return { ...worldOf(), birds, pointer: at(0, 0), ...more };
}

/** Whether the rule gave a velocity, and left all that it was given as it was. */
export function changesNothing(rule: Rule, settings: Settings): boolean {
  const birds = [birdAt(at(500, 500), at(0, 2), { target: 1 }), birdAt(at(530, 500), at(1, 0), { id: 1 })];
  const obstacles = [80, 15, 140].map((x) => ({ centre: at(500 + x, 501), radius: 10 }));
  const given = [birds[0], skyOf(birds, { obstacles }), { ...settings }] as const;
  const before = JSON.stringify(given);
  return Number.isFinite(speedOf(rule(...given))) && JSON.stringify(given) === before;
}

/** Where the flyer and its quarry are, and how they are moving. */
export interface Moment {
  position: Vector;
  velocity: Vector;
  quarry: Vector;
  quarryVelocity: Vector;
}

export interface Flight {
  rule: Rule;
  start: Moment;
  speed: number;
  steps: number;
  settings?: Settings;
  obstacles?: readonly Obstacle[];
  /** The quarry is the bird's target, unless this makes it the pointer. */
  isPointer?: boolean;
  /** The quarry's velocity for the next step. By default it flies straight on. */
  flee?: (now: Moment) => Vector;
  /** The flight ends once the two are this close. */
  within?: number;
}

/** Flies one bird after its quarry, and returns every moment from the start. */
export function fly({
  rule,
  start,
  speed,
  steps,
  settings = {},
  obstacles = [],
  ...flight
}: Flight): Moment[] {
  // The same objects serve for every step, because each new one would have to be kept in step across the boundary.
  const quarry = birdAt(at(0, 0), at(0, 0), { id: 1, speed: speedOf(start.quarryVelocity) });
  const bird = birdAt(at(0, 0), at(0, 0), { id: 2, speed, target: flight.isPointer ? 2 : 1 });
  const sky = skyOf([birdAt(at(5, 5), at(1, 0)), quarry, bird], { obstacles });
  const path = [start];
  for (let now = start; path.length <= steps && !(gap(now.position, now.quarry) <= (flight.within ?? -1));) {
    Object.assign(bird.position, now.position);
    Object.assign(bird.velocity, now.velocity);
    Object.assign(flight.isPointer ? sky.pointer : quarry.position, now.quarry);
    Object.assign(quarry.velocity, now.quarryVelocity);
    const { x, y } = rule(bird, sky, settings);
    const quarryVelocity = flight.flee?.(now) ?? now.quarryVelocity;
    now = {
      position: at(now.position.x + x, now.position.y + y),
      velocity: at(x, y),
      quarry: at(now.quarry.x + quarryVelocity.x, now.quarry.y + quarryVelocity.y),
      quarryVelocity,
    };
    path.push(now);
  }
  return path;
}

/** The flyer at (500, 500), and its quarry this far to the right. */
export function apart(distance: number, quarryVelocity = at(0, 0), velocity = at(1, 0)): Moment {
  return { position: at(500, 500), velocity, quarry: at(500 + distance, 500), quarryVelocity };
}

/** A prey that swerves by up to 30 degrees a step, and turns back from an obstacle. */
export function erratic(seed: number, obstacles: readonly Obstacle[] = []): (now: Moment) => Vector {
  const random = seeded(seed);
  return ({ quarry, quarryVelocity }) => {
    const heading = turnBetween(at(1, 0), quarryVelocity) + 60 * random() - 30;
    const options = [0, 180, 90, 270].map((turn) => polar(heading + turn, speedOf(quarryVelocity)));
    const isFree = ({ x, y }: Vector): boolean =>
      obstacles.every(({ centre, radius }) => gap(at(quarry.x + x, quarry.y + y), centre) >= radius);
    return options.find(isFree) ?? at(0, 0);
  };
}

/** How a chase went: whether it ended in a catch, and whether the hunter kept to the rules on the way. */
export function verdict(flight: Flight): { caught: boolean; tooFast: boolean; crashed: boolean } {
  const path = fly({ ...flight, within: flight.speed });
  const end = path[path.length - 1];
  return {
    caught: gap(end.position, end.quarry) <= flight.speed,
    tooFast: path.slice(1).some(({ velocity }) => speedOf(velocity) > flight.speed + 1e-6),
    crashed: path.some(({ position }) =>
      flight.obstacles?.some(({ centre, radius }) => gap(position, centre) < radius - 1e-6),
    ),
  };
}

export const CLEAN_CATCH = { caught: true, tooFast: false, crashed: false };
