import type { Bird, World } from './sky';
import { fromHeading } from './vector';

/** A binary tree that hangs from the last bird, so most targets have a larger id than their followers. */
export function launchFlock(count: number, speed: number, world: World): Bird[] {
  const headings = Array.from({ length: count }, () => 180 - 360 * world.random());
  return headings.map((heading, id) => {
    const y = world.height * (1 - world.random());
    const x = world.width * (1 - world.random());
    const target = id === 0 || id === count - 1 ? 0 : count - Math.floor((count - id) / 2);
    return { id, target, speed, position: { x, y }, velocity: fromHeading(heading, speed) };
  });
}
