import { Slanting } from '../behaviour';
import type { Bird, Sky, Vector } from '../sky';

export function pursue(bird: Bird, sky: Sky): Vector {
  return new Slanting(bird, sky).towards();
}
