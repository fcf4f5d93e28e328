import type { Bird, Sky, Vector } from '../sky';
import { fromHeading, headingOf, subtract } from '../vector';

/** Flies at full speed straight at where the bird's target is now (rule 14). */
export function pursue(bird: Bird, sky: Sky): Vector {
  const prey = sky.birds[bird.target];
  return fromHeading(headingOf(subtract(prey.position, bird.position)), bird.speed);
}
