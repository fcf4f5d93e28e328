import type { Bird, Sky, Vector } from '../sky';
import { add, fromHeading, headingOf, lengthOf, scale, subtract } from '../vector';

/** Catches the bird's target in the open sky, by any technique (rule 15). */
export function hunt(bird: Bird, sky: Sky): Vector {
  // Cut the corner: aim at where the prey will be by the time that the hunter has covered the present gap.
  const prey = sky.birds[bird.target];
  const toPrey = subtract(prey.position, bird.position);
  const steps = lengthOf(toPrey) / bird.speed;
  return fromHeading(headingOf(add(toPrey, scale(prey.velocity, steps))), bird.speed);
}
