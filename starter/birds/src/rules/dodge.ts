import type { Bird, Sky, Vector } from '../sky';

/** Catches the bird's target without flying into any of `sky.obstacles`, by any technique (rule 16). */
export function dodge(bird: Bird, sky: Sky): Vector {
  throw new Error('Not written yet: dodge');
}
