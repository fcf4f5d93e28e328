import { Slanting } from '../behaviour';
import type { Bird, Sky, Vector } from '../sky';

export function hunt(bird: Bird, sky: Sky): Vector {
  // A slight slant still closes the gap fast enough.
  return new Slanting(bird, sky, { angle: 10 }).towards();
}
