import { Slanting } from '../behaviour';
import type { Bird, Dial, Settings, Sky, Vector } from '../sky';

export const DIALS: Record<string, Dial> = {
  angle: { start: 70, min: 0, max: 120, step: 5 },
};

export function moth(bird: Bird, sky: Sky, settings: Settings): Vector {
  return new Slanting(bird, sky, settings).towards(sky.pointer);
}
