import { Groping } from '../behaviour';
import type { Bird, Sky, Vector } from '../sky';

export function dodge(bird: Bird, sky: Sky): Vector {
  return new Groping(bird, sky).towards();
}
