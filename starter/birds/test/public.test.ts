// A few tests to start you off. Hidden tests follow, and they try every numbered rule.
// Put your own tests of src/vector.ts in a new file, test/vector.test.ts: these ones earn no marks.
import { launchFlock } from '../src/flock';
import { boids } from '../src/rules/boids';
import { dodge } from '../src/rules/dodge';
import { follow } from '../src/rules/follow';
import { hunt } from '../src/rules/hunt';
import { lead } from '../src/rules/lead';
import { moth } from '../src/rules/moth';
import { pursue } from '../src/rules/pursue';
import { wander } from '../src/rules/wander';
import { createSimulation } from '../src/simulation';
import type { Bird, Obstacle, Rule, Sky, Vector, World } from '../src/sky';
import { add, fromHeading, headingOf, lengthOf, limit, scale, subtract, turnTowards } from '../src/vector';

const world: World = { width: 320, height: 200, obstacles: [], random: () => 0.75 };

// The bird is flying right. The pointer and its target, which is not moving, are 80 below it.
const bird: Bird = { id: 0, position: { x: 100, y: 60 }, velocity: { x: 2, y: 0 }, speed: 2, target: 1 };
const other: Bird = { id: 1, position: { x: 100, y: 140 }, velocity: { x: 0, y: 0 }, speed: 1, target: 1 };
const sky: Sky = { ...world, birds: [bird, other], pointer: other.position };

/** Fractions are not exact, so vectors are compared to six decimals. */
function near(x: number, y: number) {
  return { x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) };
}

function gap(a: Vector, b: Vector) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The places that the bird passes in a chase, which ends with a catch or after `steps`. */
function chase(rule: Rule, steps: number, obstacles: Obstacle[] = []) {
  let now = bird;
  const path = [now.position];
  while (path.length <= steps && gap(now.position, other.position) > bird.speed) {
    const velocity = rule(now, { ...sky, birds: [now, other], obstacles }, {});
    now = { ...now, velocity, position: { x: now.position.x + velocity.x, y: now.position.y + velocity.y } };
    path.push(now.position);
  }
  return path;
}

describe('add', () => {
  test('rule 1: sums both parts', () => {
    expect(add({ x: 1, y: 2 }, { x: 3, y: 4 })).toMatchObject(near(4, 6));
  });
});

describe('subtract', () => {
  test('rule 1: takes the second from the first', () => {
    expect(subtract({ x: 4, y: 6 }, { x: 3, y: 4 })).toMatchObject(near(1, 2));
  });
});

describe('scale', () => {
  test('rule 1: multiplies both parts', () => {
    expect(scale({ x: 3, y: 4 }, 2)).toMatchObject(near(6, 8));
  });
});

describe('lengthOf', () => {
  test('rule 1: measures in a straight line', () => {
    expect(lengthOf({ x: 3, y: 4 })).toBeCloseTo(5);
  });
});

describe('limit', () => {
  test('rule 1: shortens a long vector', () => {
    expect(limit({ x: 10, y: 0 }, 5)).toMatchObject(near(5, 0));
  });
});

describe('headingOf', () => {
  test('rule 2: down is 90 degrees', () => {
    expect(headingOf({ x: 0, y: 3 })).toBeCloseTo(90);
  });
});

describe('fromHeading', () => {
  test('rule 2: 180 degrees is left', () => {
    expect(fromHeading(180, 2)).toMatchObject(near(-2, 0));
  });
});

describe('turnTowards', () => {
  test('rule 3: turns no more than it may', () => {
    expect(turnTowards(20, 90, 10)).toBeCloseTo(30);
  });
});

describe('createSimulation', () => {
  test('rule 5: moves a bird as its rule says', () => {
    const simulation = createSimulation(world);
    simulation.add({ ...bird, target: 0 }, () => ({ x: 0, y: 1 }), {});
    simulation.step();
    expect(simulation.birds()[0].position).toMatchObject(near(100, 61));
  });
});

describe('launchFlock', () => {
  test('rule 9: the second of two birds follows the leader', () => {
    expect(launchFlock(2, 3, world).map((each) => each.target)).toEqual([0, 0]);
  });
});

describe('lead', () => {
  test('rule 11: begins to turn towards the pointer', () => {
    const { x, y } = lead(bird, sky, { turn: 10 });
    expect(y).toBeGreaterThan(0);
    expect(x).toBeGreaterThan(5 * y);
  });
});

describe('follow', () => {
  test('rule 11: begins to turn towards its target', () => {
    const { x, y } = follow(bird, { ...sky, pointer: { x: 0, y: 0 } }, { turn: 10 });
    expect(y).toBeGreaterThan(0);
    expect(x).toBeGreaterThan(5 * y);
  });
});

describe('moth', () => {
  test('rule 12: at 60 degrees, half of its speed is towards the lamp', () => {
    expect(moth(bird, sky, { angle: 60 }).y).toBeCloseTo(1);
  });
});

describe('wander', () => {
  test('rule 13: flies straight on if it may not swerve', () => {
    expect(wander(bird, sky, { swerve: 0 })).toMatchObject(near(2, 0));
  });
});

describe('pursue', () => {
  test('rule 14: heads straight at its target', () => {
    expect(pursue(bird, sky)).toMatchObject(near(0, 2));
  });
});

describe('hunt', () => {
  test('rule 15: catches a prey that keeps still', () => {
    const path = chase(hunt, 80);
    expect(gap(path[path.length - 1], other.position)).toBeLessThanOrEqual(2);
  });
});

describe('dodge', () => {
  test('rule 16: goes round an obstacle to its prey', () => {
    const centre = { x: 105, y: 100 };
    const path = chase(dodge, 160, [{ centre, radius: 15 }]);
    expect(path.filter((place) => gap(place, centre) < 15)).toEqual([]);
    expect(gap(path[path.length - 1], other.position)).toBeLessThanOrEqual(2);
  });
});

describe('boids', () => {
  test('rule 17: cohesion draws it to a bird in sight', () => {
    const slow = { ...bird, velocity: { x: 1.5, y: 0 } };
    const settings = { sight: 100, space: 5, cohesion: 0.01, alignment: 0, separation: 0 };
    expect(boids(slow, { ...sky, birds: [slow, other] }, settings)).toMatchObject(near(1.5, 0.8));
  });
});
