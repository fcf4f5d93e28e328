import type { Bird, Sky, Vector } from '../sky';

/** Catches the bird's target in the open sky, by any technique (rule 15). */
export function hunt(bird: Bird, sky: Sky): Vector {
  throw new Error('Not written yet: hunt');
}
