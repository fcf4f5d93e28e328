import { launchFlock } from '../../../solution/birds/src/flock';
import { follow } from '../../../solution/birds/src/rules/follow';
import { lead } from '../../../solution/birds/src/rules/lead';
import type { Bird, Vector } from '../../../solution/birds/src/sky';
import {
  apart,
  at,
  changesNothing,
  fly,
  gap,
  polar,
  seeded,
  speedOf,
  turnBetween,
  worldOf,
} from './test-flight';

const launch = (count: number, seed: number) =>
  launchFlock(count, 3, worldOf({ width: 300, height: 100, random: seeded(seed) }));

function endOfChain(birds: Bird[], id: number) {
  return birds.reduce<number | undefined>((now) => birds[now ?? -1]?.target, id);
}

const quarters = (vectors: Vector[], middle: Vector) =>
  new Set(vectors.map(({ x, y }) => `${x < middle.x} ${y < middle.y}`)).size;

describe('launchFlock', () => {
  test('rule 8: makes the birds in order of id, inside the world and at full speed', () => {
    const birds = launch(12, 1);
    expect(birds.map(({ id }) => id)).toEqual([...Array(12).keys()]);
    for (const { position, velocity, speed } of birds) {
      expect(Math.abs(position.x - 150)).toBeLessThanOrEqual(150);
      expect(Math.abs(position.y - 50)).toBeLessThanOrEqual(50);
      expect([speed, speedOf(velocity)]).toEqual([3, expect.closeTo(3, 6)]);
    }
  });

  test('rule 8: scatters places and headings over all four quarters', () => {
    const birds = launch(60, 2);
    expect(
      quarters(
        birds.map(({ position }) => position),
        at(150, 50),
      ),
    ).toBe(4);
    expect(
      quarters(
        birds.map(({ velocity }) => velocity),
        at(0, 0),
      ),
    ).toBe(4);
  });

  test('rule 8: takes all its chance from world.random', () => {
    const [first, again, other] = [3, 3, 4].map((seed) =>
      launch(4, seed).map((bird) => [bird.position.x, bird.velocity.x]),
    );
    expect(again).toEqual(first);
    expect(other[1][0]).not.toBe(first[1][0]);
    expect(other[1][1]).not.toBe(first[1][1]);
  });

  test('rule 9: bird 0 leads, and every chain of targets ends at it', () => {
    for (const count of [1, 2, 7, 40]) {
      const birds = launch(count, count);
      expect(birds[0].target).toBe(0);
      expect(birds.map((_, id) => endOfChain(birds, id))).toEqual(Array(count).fill(0));
    }
  });

  test('rule 9: no bird has more than three followers', () => {
    const followers = launch(40, 5).slice(1);
    const counts = [...Array(40).keys()].map((id) => followers.filter(({ target }) => target === id).length);
    expect([1, 2, 3]).toContain(Math.max(...counts));
  });
});

describe.each([
  ['lead', true],
  ['follow', false],
])('%s', (name, isPointer) => {
  const flight = (heading: number, distance: number, turn: number, steps: number) => {
    const start = apart(distance, at(0, 0), polar(heading, 2));
    return fly({
      rule: name === 'lead' ? lead : follow,
      isPointer,
      start,
      speed: 2,
      settings: { turn },
      steps,
    });
  };

  test('rule 11: turns the short way towards its goal, by between half the limit and the limit', () => {
    for (const [heading, turn] of [
      [90, 10],
      [270, 10],
      [330, 4],
      [160, 20],
    ]) {
      const [before, after] = flight(heading, 100, turn, 1);
      const turned = turnBetween(before.velocity, after.velocity) * (heading < 180 ? -1 : 1);
      expect(turned).toBeGreaterThanOrEqual(turn / 2 - 1e-6);
      expect(turned).toBeLessThanOrEqual(turn + 1e-6);
    }
  });

  test('rules 10 and 11: keeps to its limits of speed and turn even when close, and changes nothing', () => {
    const path = flight(120, 12, 10, 50);
    path.slice(1).forEach(({ velocity }, step) => {
      expect(Math.abs(speedOf(velocity) - 1.5)).toBeLessThanOrEqual(0.5 + 1e-6);
      expect(Math.abs(turnBetween(path[step].velocity, velocity))).toBeLessThanOrEqual(10 + 1e-6);
    });
    expect(changesNothing(name === 'lead' ? lead : follow, { turn: 10 })).toBe(true);
  });

  test('rule 11: reaches a goal that starts behind it, and stays near', () => {
    const gaps = flight(180, 100, 10, 170).map(({ position, quarry }) => gap(position, quarry));
    expect(Math.min(...gaps.slice(0, 131))).toBeLessThanOrEqual(30);
    expect(Math.max(...gaps.slice(gaps.findIndex((distance) => distance <= 30)))).toBeLessThanOrEqual(60);
  });
});
