import type { Bird, Vector, World } from '../src/sky';
import { gap, inside, offset } from './geometry';

export const STEPS_A_SECOND = 30;
const ORIGIN = { x: 0, y: 0 };

/** Something to draw that is not a bird. */
export interface Prop {
  readonly kind: 'bush' | 'burst';
  readonly position: Vector;
  /** A bush's berries, or a burst's radius. */
  readonly size: number;
}

/** What a round can see of the flight after each step. */
export interface Sighting {
  readonly birds: readonly Bird[];
  readonly pointer: Vector;
  /** The angle by which the first bird flies, if it has one. */
  readonly angle?: number;
}

/** Who starts where, and what is counted. The flying itself is all the student's. */
export interface Round {
  launch(pointer: Vector): readonly Bird[];
  /** Returns the birds to go on with, if they are to be placed afresh. */
  watch(sighting: Sighting): readonly Bird[] | undefined;
  status(): string;
  props?(): readonly Prop[];
  /** The score, once the round is over. */
  result?(): number | undefined;
}

function anywhere(world: World, margin: number): Vector {
  const along = (size: number): number => margin + world.random() * (size - 2 * margin);
  return { x: along(world.width), y: along(world.height) };
}

/** Somewhere in the fields, which are the lowest third of the picture. */
function onTheGround(world: World): Vector {
  return { x: 20 + world.random() * (world.width - 40), y: world.height * (0.68 + 0.22 * world.random()) };
}

/** Three minutes to lead the followers over bushes. Each bird takes one berry from a bush. */
export function berryRound(world: World, flock: () => readonly Bird[]): Round {
  const berries = 9;
  const reach = 9;
  const grow = (): { position: Vector; fed: Set<number> } => ({
    position: onTheGround(world),
    fed: new Set(),
  });
  let bushes = [grow(), grow(), grow()];
  let stepsLeft = 180 * STEPS_A_SECOND;
  let score = 0;
  let fullBush = berries;
  return {
    launch: flock,
    watch({ birds }) {
      stepsLeft -= 1;
      fullBush = Math.min(berries, birds.length - 1);
      for (const { position, fed } of bushes) {
        for (const bird of birds.slice(1)) {
          if (fed.size === fullBush || fed.has(bird.id) || gap(bird.position, position) > reach) continue;
          fed.add(bird.id);
          score += 1;
        }
      }
      bushes = bushes.map((bush) => (bush.fed.size < fullBush ? bush : grow()));
      return undefined;
    },
    status() {
      const seconds = Math.ceil(stepsLeft / STEPS_A_SECOND);
      const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
      return `Berries ${score}   Time ${clock}   Steer the leader with the mouse or the arrows.`;
    },
    props: () => bushes.map(({ position, fed }) => ({ kind: 'bush', position, size: fullBush - fed.size })),
    result: () => (stepsLeft > 0 ? undefined : score),
  };
}

/** Moths start in a ring round the lamp, and the first one's flight is compared with the formula. */
export function mothRound(world: World, count: number): Round {
  const speed = 1;
  const arrivedAt = 5;
  let start: Sighting | undefined;
  let isDisturbed = false;
  let steps = 0;
  let report = 'The mouse or the arrows move the lamp. + and - change the angle.';
  const launch = (lamp: Vector): Bird[] =>
    Array.from({ length: count }, (_, id) => {
      const bearing = (2 * Math.PI * id) / count;
      const position = inside(offset(lamp, bearing, Math.min(world.width, world.height) / 2 - 4), world);
      return { id, position, velocity: offset(ORIGIN, bearing, -speed), speed, target: id };
    });
  return {
    launch,
    watch(now) {
      if (start === undefined) [start, isDisturbed, steps] = [now, false, 0];
      else steps += 1;
      const left = gap(now.birds[0].position, now.pointer);
      const { x, y } = now.birds[0].position;
      const hasBounced = x <= 0 || y <= 0 || x >= world.width || y >= world.height;
      isDisturbed ||= hasBounced || now.angle !== start.angle || gap(now.pointer, start.pointer) > 0;
      if (left > arrivedAt) return undefined;
      if (!isDisturbed && now.angle !== undefined) {
        const formula =
          (gap(start.birds[0].position, now.pointer) - left) / Math.cos((now.angle * Math.PI) / 180);
        report = `At ${now.angle} degrees the path was ${Math.round(steps * speed)}. The formula, for tiny steps, gives ${Math.round(formula)}.`;
      }
      start = undefined;
      return launch(now.pointer);
    },
    status: () => report,
  };
}

/** Bird 0 hunts bird 1. After each catch, another prey appears far away. */
export function huntRound(world: World, preySpeed: number): Round {
  const speed = 2;
  const burstSteps = 14;
  let [catches, steps, caughtAt] = [0, 0, 0];
  let lastCatch: Vector | undefined;
  const preyFor = (hunter: Bird): Bird => {
    const isFree = (place: Vector): boolean =>
      world.obstacles.every(({ centre, radius }) => gap(place, centre) > radius);
    const places = [...Array.from({ length: 6 }, () => anywhere(world, 8)).filter(isFree), { x: 4, y: 4 }];
    const position = places.find((place) => gap(place, hunter.position) > 120) ?? {
      x: world.width - 4,
      y: 4,
    };
    const velocity = offset(ORIGIN, 2 * Math.PI * world.random(), preySpeed);
    return { id: 1, position, velocity, speed: preySpeed, target: 0 };
  };
  return {
    launch() {
      const hunter = {
        id: 0,
        position: { x: 8, y: world.height / 2 },
        velocity: { x: speed, y: 0 },
        speed,
        target: 1,
      };
      return [hunter, preyFor(hunter)];
    },
    watch({ birds: [hunter, prey] }) {
      steps += 1;
      if (gap(hunter.position, prey.position) > speed) return undefined;
      [catches, caughtAt, lastCatch] = [catches + 1, steps, prey.position];
      return [hunter, preyFor(hunter)];
    },
    status() {
      const seconds = (count: number): string => `${(count / STEPS_A_SECOND).toFixed(1)} s`;
      const mean = catches === 0 ? '' : `   Mean ${seconds(caughtAt / catches)}`;
      return `Catches ${catches}   This chase ${seconds(steps - caughtAt)}${mean}`;
    },
    props: () =>
      lastCatch && steps - caughtAt < burstSteps
        ? [{ kind: 'burst', position: lastCatch, size: 3 + steps - caughtAt }]
        : [],
  };
}

export function freeRound(flock: () => readonly Bird[]): Round {
  return {
    launch: flock,
    watch: () => undefined,
    status: () => 'Each bird minds only its neighbours. Tab picks a dial, and + and - turn it.',
  };
}
