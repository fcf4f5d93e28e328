import type { Bird, World } from './sky';

/**
 * `count` birds (1 or more) of this top speed, at random places and on random headings, flying at full speed.
 * Bird 0 leads, and every other bird's chain of targets ends at it (rules 8 and 9). The world has no obstacles.
 */
export function launchFlock(count: number, speed: number, world: World): Bird[] {
  throw new Error('Not written yet: launchFlock');
}
