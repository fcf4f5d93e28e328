import fc from 'fast-check';
import { launchFlock } from '../../../../solution/birds/src/flock';
import { dodge } from '../../../../solution/birds/src/rules/dodge';
import { follow } from '../../../../solution/birds/src/rules/follow';
import { hunt } from '../../../../solution/birds/src/rules/hunt';
import { lead } from '../../../../solution/birds/src/rules/lead';
import { moth } from '../../../../solution/birds/src/rules/moth';
import { pursue } from '../../../../solution/birds/src/rules/pursue';
import { createSimulation } from '../../../../solution/birds/src/simulation';
import type { Bird, Obstacle, Rule, Simulation } from '../../../../solution/birds/src/sky';
import {
  apart,
  at,
  birdAt,
  CLEAN_CATCH,
  erratic,
  fly,
  gap,
  polar,
  radians,
  seeded,
  turnBetween,
  verdict,
  worldOf,
} from '../../../suites/birds/test-flight';

const straightOn: Rule = (bird) => bird.velocity;
const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const seeds = fc.integer({ min: 1, max: 2 ** 30 });
const runs = (numRuns: number) => ({ seed: 1, numRuns });

/** The birds at the start and after each step, until `isDone`. */
function run(simulation: Simulation, isDone: (birds: readonly Bird[], steps: number) => boolean) {
  const frames = [simulation.birds()];
  while (!isDone(frames[frames.length - 1], frames.length - 1) && frames.length < 30_000) {
    simulation.step();
    frames.push(simulation.birds());
  }
  return frames;
}

describe('a moth in the simulation', () => {
  /** Where it is, from the lamp, after each step from a distance of 100. */
  function path(angle: number, speed: number, isDone: (distance: number, steps: number) => boolean) {
    const simulation = createSimulation(worldOf());
    simulation.add(birdAt(at(1100, 500), at(speed, 0), { speed }), moth, { angle });
    const frames = run(simulation, ([bird], steps) => isDone(gap(bird.position, at(1000, 500)), steps));
    return frames.map(([{ position }]) => at(position.x - 1000, position.y - 500));
  }

  test("keeps to the spiral's length and winding within 5%, at every angle up to 60", () => {
    for (let angle = 0; angle <= 60; angle++) {
      const points = path(angle, 1, (distance) => distance <= 10);
      const length = 90 / Math.cos(radians(angle));
      const swept = Math.abs(
        points.slice(1).reduce((sum, point, step) => sum + turnBetween(points[step], point), 0),
      );
      const winding = Math.tan(radians(angle)) * Math.log(100 / gap(points.at(-1)!, at(0, 0)));
      expect(Math.abs(points.length - 1 - length)).toBeLessThanOrEqual(0.05 * length);
      expect(Math.abs(radians(swept) - winding)).toBeLessThanOrEqual(0.05 * winding + 1e-9);
    }
  });

  test('comes closer to the exact 180 as its steps shrink', () => {
    const lengths = [1, 0.1, 0.01].map(
      (speed) => (path(60, speed, (distance) => distance <= 10).length - 1) * speed,
    );
    expect(lengths).toEqual([184, 180.4, 180.04].map((length) => expect.closeTo(length, 6)));
  });

  test('settles on a circle of radius h / (2 cos a)', () => {
    const end = path(85, 1, (_, steps) => steps === 4000).at(-1)!;
    expect(gap(end, at(0, 0))).toBeCloseTo(1 / (2 * Math.cos(radians(85))), 3);
  });
});

describe('pursuit in the simulation', () => {
  test('takes the time of the closed form within 3 steps, for a prey up to half as fast', () => {
    fc.assert(
      fc.property(between(0, 360), between(2, 5), between(40, 200), (angle, speed, distance) => {
        const simulation = createSimulation(worldOf());
        simulation.add(birdAt(at(900, 500), at(1, 0), { speed, target: 1 }), pursue, {});
        simulation.add(birdAt(at(900 + distance, 500), polar(angle, 1), { id: 1, speed: 1 }), straightOn, {});
        const steps =
          run(simulation, ([hunter, prey]) => gap(hunter.position, prey.position) <= speed).length - 1;
        const time = (distance * (speed + Math.cos(radians(angle)))) / (speed ** 2 - 1);
        expect(Math.abs(steps - time)).toBeLessThanOrEqual(3);
      }),
      runs(200),
    );
  });

  test.each([
    [3, 2 / 3],
    [4, 1],
    [6, 2],
  ])('brings a ring of %i together after %d of a side', (count, sides) => {
    const simulation = createSimulation(worldOf());
    for (let id = 0; id < count; id++) {
      const { x, y } = polar((360 * id) / count, 50 / Math.sin(Math.PI / count));
      simulation.add(
        birdAt(at(1000 + x, 500 + y), at(0, 0), { id, speed: 0.1, target: (id + 1) % count }),
        pursue,
        {},
      );
    }
    const steps = run(simulation, ([a, b]) => gap(a.position, b.position) < 0.5).length - 1;
    expect((steps * 0.1) / (100 * sides)).toBeCloseTo(1, 1);
  });
});

describe("the spec's bounds hold beyond the hidden cases", () => {
  test('hunt catches any erratic prey in time', () => {
    fc.assert(
      fc.property(
        seeds,
        between(20, 200),
        between(0, 1),
        between(0, 360),
        (seed, distance, preySpeed, heading) => {
          const start = apart(distance, polar(heading, preySpeed));
          const steps = (2 * distance) / (2 - preySpeed);
          expect(verdict({ rule: hunt, start, speed: 2, steps, flee: erratic(seed) })).toEqual(CLEAN_CATCH);
        },
      ),
      runs(200),
    );
  });

  test('dodge catches it in time in any field of obstacles, and hits none', () => {
    fc.assert(
      fc.property(seeds, between(60, 200), fc.constantFrom(0, 0.5, 1), (seed, distance, preySpeed) => {
        const random = seeded(seed);
        const start = apart(distance, polar(360 * random(), preySpeed));
        const obstacles: Obstacle[] = [];
        for (let tries = 0; tries < 40; tries++) {
          const [centre, radius] = [at(470 + 260 * random(), 420 + 160 * random()), 10 + 15 * random()];
          const isApart = obstacles.every((other) => gap(centre, other.centre) >= radius + other.radius + 12);
          const isFree = [start.position, start.quarry].every((place) => gap(centre, place) > radius);
          if (isApart && isFree) obstacles.push({ centre, radius });
        }
        const steps = (4 * distance) / (2 - preySpeed);
        const flee = erratic(seed, obstacles);
        expect(verdict({ rule: dodge, start, speed: 2, steps, obstacles, flee })).toEqual(CLEAN_CATCH);
      }),
      runs(300),
    );
  });

  test.each([
    ['lead', lead, true],
    ['follow', follow, false],
  ])('%s reaches its goal from any heading, and stays near', (_, rule, isPointer) => {
    for (let heading = 0; heading < 360; heading += 15) {
      const start = apart(100, at(0, 0), polar(heading, 2));
      const path = fly({ rule, isPointer, start, speed: 2, settings: { turn: 10 }, steps: 400 });
      const gaps = path.map(({ position, quarry }) => gap(position, quarry));
      const arrival = gaps.findIndex((distance) => distance <= 30);
      expect([arrival >= 0 && arrival <= 130, Math.max(...gaps.slice(arrival)) <= 60]).toEqual([true, true]);
    }
  });
});

describe('a flock', () => {
  test("has every follower's chain end at the leader, at every size up to 200", () => {
    for (let count = 1; count <= 200; count++) {
      const birds = launchFlock(count, 2, worldOf({ random: seeded(count) }));
      const ends = birds.map((bird) => birds.reduce((now) => birds[now.target], bird).id);
      expect(ends).toEqual(Array(count).fill(0));
    }
  });

  test('gathers from a random start, each bird near its target and the leader near the pointer', () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const world = worldOf({ width: 320, height: 140, random: seeded(seed) });
        const simulation = createSimulation(world);
        for (const bird of launchFlock(15, 2, world))
          simulation.add(bird, bird.id === 0 ? lead : follow, { turn: 10 });
        simulation.pointAt(at(80, 70));
        const birds = run(simulation, (_, steps) => steps === 600).at(-1)!;
        const gaps = birds.map(({ id, position, target }) =>
          gap(position, id === 0 ? at(80, 70) : birds[target].position),
        );
        expect(Math.max(...gaps)).toBeLessThan(40);
      }),
      runs(10),
    );
  });
});
