import { dodge } from '../../../solution/birds/src/rules/dodge';
import { hunt } from '../../../solution/birds/src/rules/hunt';
import { pursue } from '../../../solution/birds/src/rules/pursue';
import { wander } from '../../../solution/birds/src/rules/wander';
import type { Obstacle } from '../../../solution/birds/src/sky';
import {
  apart,
  at,
  birdAt,
  changesNothing,
  CLEAN_CATCH,
  erratic,
  fly,
  near,
  polar,
  radians,
  seeded,
  skyOf,
  speedOf,
  turnBetween,
  verdict,
} from './test-flight';

describe('wander', () => {
  function velocities(seed: number, swerve: number, count: number) {
    const bird = birdAt(at(500, 500), polar(200, 1), { speed: 3 });
    const [sky, settings] = [skyOf([bird], { random: seeded(seed) }), { swerve }];
    return Array.from({ length: count }, () => wander(bird, sky, settings)).map(({ x, y }) => at(x, y));
  }
  const turns = (seed: number, swerve: number, count: number) =>
    velocities(seed, swerve, count).map((velocity) => turnBetween(polar(200, 1), velocity));

  test('rules 10 and 13: flies at full speed, turns no more than it may, and changes nothing', () => {
    expect(velocities(1, 20, 5).map(speedOf)).toEqual(Array(5).fill(expect.closeTo(3, 6)));
    expect(Math.max(...turns(2, 10, 40).map(Math.abs))).toBeLessThanOrEqual(10 + 1e-6);
    expect(changesNothing(wander, { swerve: 20 })).toBe(true);
  });

  test('rule 13: often turns by over a quarter of its limit, each way', () => {
    const all = turns(3, 20, 100);
    expect(all.filter((turn) => turn > 5).length).toBeGreaterThanOrEqual(5);
    expect(all.filter((turn) => turn < -5).length).toBeGreaterThanOrEqual(5);
  });

  test('rule 13: takes all its chance from sky.random', () => {
    expect(turns(4, 20, 20)).toEqual(turns(4, 20, 20));
    expect(turns(4, 20, 20)).not.toEqual(turns(5, 20, 20));
  });
});

describe('pursue', () => {
  test('rules 10 and 14: heads straight at where its own target is, at full speed, and changes nothing', () => {
    const start = { ...apart(0, at(1, 0)), quarry: at(470, 540) };
    expect(fly({ rule: pursue, start, speed: 5, steps: 1 })[1].velocity).toEqual(near(-3, 4));
    expect(changesNothing(pursue, {})).toBe(true);
  });

  test.each([
    [0, 2],
    [60, 2],
    [90, 3],
    [180, 2],
  ])(
    'rule 14: a prey that flies off at %i degrees is caught in the time of the closed form',
    (angle, speed) => {
      const path = fly({
        rule: pursue,
        start: apart(100, polar(angle, 1)),
        speed,
        steps: 110,
        within: speed,
      });
      const time = (100 * (speed + Math.cos(radians(angle)))) / (speed ** 2 - 1);
      expect(Math.abs(path.length - 1 - time)).toBeLessThanOrEqual(3);
    },
  );
});

describe('hunt', () => {
  test('rules 10 and 15: catches a prey that keeps still, and changes nothing', () => {
    const start = apart(100, at(0, 0), at(-2, 0));
    expect(verdict({ rule: hunt, start, speed: 2, steps: 100 })).toEqual(CLEAN_CATCH);
    expect(changesNothing(hunt, {})).toBe(true);
  });

  test('rule 15: catches a prey that flies straight, on any heading', () => {
    for (const heading of [0, 100, 180]) {
      expect(verdict({ rule: hunt, start: apart(60, polar(heading, 1)), speed: 2, steps: 120 })).toEqual(
        CLEAN_CATCH,
      );
    }
  });

  test('rule 15: catches a prey that moves at random', () => {
    for (const seed of [1, 2, 3]) {
      const start = apart(90, polar(seed * 100, 1.5));
      expect(verdict({ rule: hunt, start, speed: 3, steps: 120, flee: erratic(seed) })).toEqual(CLEAN_CATCH);
    }
  });
});

describe('dodge', () => {
  /** An obstacle, placed from where the hunter starts. */
  const rock = (x: number, y: number, radius: number) => ({ centre: at(500 + x, 500 + y), radius });

  function chase(distance: number, obstacles: Obstacle[], seed?: number) {
    const preySpeed = seed === undefined ? 0 : 1;
    const start = apart(distance, polar(70 * (seed ?? 0), preySpeed));
    const steps = (4 * distance) / (2 - preySpeed);
    return verdict({ rule: dodge, start, speed: 2, steps, obstacles, flee: erratic(seed ?? 0, obstacles) });
  }

  test('rules 10 and 16: catches a prey when nothing is in the way, and changes nothing', () => {
    expect(chase(60, [], 1)).toEqual(CLEAN_CATCH);
    expect(chase(60, [rock(-30, 0, 20), rock(95, 0, 20)])).toEqual(CLEAN_CATCH);
    expect(changesNothing(dodge, {})).toBe(true);
  });

  test('rule 16: goes round an obstacle that is a little to either side', () => {
    expect(chase(100, [rock(50, 8, 20)])).toEqual(CLEAN_CATCH);
    expect(chase(100, [rock(50, -8, 20)])).toEqual(CLEAN_CATCH);
  });

  test('rule 16: goes round an obstacle that is dead ahead', () => {
    expect(chase(100, [rock(50, 0, 25)])).toEqual(CLEAN_CATCH);
  });

  test('rule 16: catches a prey that shelters close behind an obstacle', () => {
    expect(chase(80, [rock(55, 2, 20)])).toEqual(CLEAN_CATCH);
  });

  test('rule 16: finds a way past several obstacles, in whatever order they are listed', () => {
    expect(chase(150, [rock(110, -6, 20), rock(30, 4, 14), rock(65, -32, 12), rock(70, 34, 14)])).toEqual(
      CLEAN_CATCH,
    );
    // Swerving round the far one leads into the near one.
    const [nearer, farther] = [rock(30, -11, 14), rock(75, 13, 21)];
    expect(chase(120, [nearer, farther])).toEqual(CLEAN_CATCH);
    expect(chase(120, [farther, nearer])).toEqual(CLEAN_CATCH);
  });

  test('rule 16: catches a prey that moves at random among obstacles', () => {
    const obstacles = [rock(40, 3, 18), rock(85, -35, 16), rock(90, 36, 15), rock(135, 0, 18)];
    for (const seed of [2, 3]) expect(chase(95, obstacles, seed)).toEqual(CLEAN_CATCH);
  });
});
