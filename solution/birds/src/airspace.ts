import type { Bird, Vector, World } from './sky';
import { add, lengthOf, limit, scale, subtract } from './vector';

function clamp(value: number, most: number): number {
  return Math.max(0, Math.min(most, value));
}

/** What the world does to a moving bird. It knows nothing of why the bird wants to move. */
export class Airspace {
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  /** The bird after one step at the velocity that it wants, as far as that is allowed (rules 5 and 6). */
  move(bird: Bird, wanted: Vector): Bird {
    const velocity = limit(wanted, bird.speed);
    const goal = add(bird.position, velocity);
    if (this.isInsideObstacle(goal)) {
      return { ...bird, velocity: scale(velocity, -1) };
    }
    const position = { x: clamp(goal.x, this.world.width), y: clamp(goal.y, this.world.height) };
    const bounced = {
      x: position.x === goal.x ? velocity.x : -velocity.x,
      y: position.y === goal.y ? velocity.y : -velocity.y,
    };
    return { ...bird, position, velocity: bounced };
  }

  private isInsideObstacle(point: Vector): boolean {
    return this.world.obstacles.some(({ centre, radius }) => lengthOf(subtract(point, centre)) < radius);
  }
}
