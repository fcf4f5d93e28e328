import type { Bird, Sky, Vector } from '../sky';

/** Flies at full speed straight at where the bird's target is now (rule 14). */
export function pursue(bird: Bird, sky: Sky): Vector {
  throw new Error('Not written yet: pursue');
}
