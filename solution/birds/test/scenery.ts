import type { Bird, Sky, World } from '../src/sky';

/** Fractions are not exact, so vectors are compared to six decimals. */
export function near(x: number, y: number) {
  return { x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) };
}

/** A bird of top speed 2 that is flying right, with bird 0 as its target. */
export function makeBird(id: number, x: number, y: number): Bird {
  return { id, position: { x, y }, velocity: { x: 2, y: 0 }, speed: 2, target: 0 };
}

/** A world whose random numbers are the same each time, and spread evenly. */
export function makeWorld(): World {
  let last = 0;
  return { width: 200, height: 200, obstacles: [], random: () => (last = (last + Math.SQRT2) % 1) };
}

export function makeSky(birds: Bird[]): Sky {
  return { ...makeWorld(), birds, pointer: { x: 100, y: 100 } };
}
