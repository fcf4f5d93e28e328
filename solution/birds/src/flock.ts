import type { Bird, World } from './sky';
import { fromHeading } from './vector';

/** The odd birds make one chain, and the even birds another. */
const CHAINS = 2;

/**
 * `count` birds (1 or more) of this top speed, at random places and on random headings, flying at full speed.
 * Bird 0 leads, and every other bird's chain of targets ends at it (rules 8 and 9). The world has no obstacles.
 */
export function launchFlock(count: number, speed: number, world: World): Bird[] {
  return Array.from({ length: count }, (_, id) => ({
    id,
    position: { x: world.random() * world.width, y: world.random() * world.height },
    velocity: fromHeading(world.random() * 360, speed),
    speed,
    // A target always has a smaller id, so no chain can go round in a circle.
    target: Math.max(0, id - CHAINS),
  }));
}
