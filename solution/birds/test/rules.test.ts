import { boids } from '../src/rules/boids';
import { dodge } from '../src/rules/dodge';
import { follow } from '../src/rules/follow';
import { moth } from '../src/rules/moth';
import { pursue } from '../src/rules/pursue';
import { wander } from '../src/rules/wander';
import { makeBird, makeSky, near } from './scenery';

test('a follower turns gradually', () => {
  const birds = [makeBird(0, 50, 150), makeBird(1, 50, 50)];
  const { x, y } = follow(birds[1], makeSky(birds), { turn: 45 });
  expect(y).toBeGreaterThan(0);
  expect(y).toBeLessThanOrEqual(x + 1e-6);
});

test('a moth measures its angle from the lamp, not from its own heading', () => {
  const bird = makeBird(0, 100, 150);
  expect(moth(bird, makeSky([bird]), { angle: 60 }).y).toBeCloseTo(-1);
});

test('a wanderer turns both ways', () => {
  const bird = makeBird(0, 100, 100);
  const sky = makeSky([bird]);
  const drifts = Array.from({ length: 12 }, () => wander(bird, sky, { swerve: 20 }).y);
  expect(Math.min(...drifts)).toBeLessThan(0);
  expect(Math.max(...drifts)).toBeGreaterThan(0);
});

test('a pursuer does not aim ahead of a moving prey', () => {
  const birds = [makeBird(0, 50, 150), makeBird(1, 50, 50)];
  expect(pursue(birds[1], makeSky(birds))).toMatchObject(near(0, 2));
});

test('a hunter gets past an obstacle that is dead ahead, and second in the list', () => {
  const obstacles = [
    { centre: { x: 170, y: 170 }, radius: 10 },
    { centre: { x: 70, y: 100 }, radius: 10 },
  ];
  const prey = { ...makeBird(0, 100, 100), velocity: { x: 0, y: 0 } };
  let hunter = makeBird(1, 50, 100);
  for (let step = 0; step < 100 && hunter.position.x < 85; step++) {
    const velocity = dodge(hunter, { ...makeSky([prey, hunter]), obstacles });
    const position = { x: hunter.position.x + velocity.x, y: hunter.position.y + velocity.y };
    expect(Math.hypot(position.x - 70, position.y - 100)).toBeGreaterThanOrEqual(10);
    hunter = { ...hunter, position, velocity };
  }
  expect(hunter.position.x).toBeGreaterThanOrEqual(85);
});

describe('a boid', () => {
  const settings = { sight: 20, space: 5, cohesion: 0.05, alignment: 0, separation: 0 };

  test('is not its own neighbour', () => {
    const birds = [makeBird(0, 100, 100), makeBird(1, 90, 100)];
    expect(boids(birds[0], makeSky(birds), settings)).toMatchObject(near(1.5, 0));
  });

  test('is not pushed past its top speed by an edge', () => {
    const bird = makeBird(0, 5, 100);
    expect(boids(bird, makeSky([bird]), settings)).toMatchObject(near(2, 0));
  });
});
