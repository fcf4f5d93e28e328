import { Gliding } from '../behaviour';
import type { Bird, Dial, Settings, Sky, Vector } from '../sky';

export const DIALS: Record<string, Dial> = {
  turn: { start: 12, min: 2, max: 40, step: 2 },
};

export function lead(bird: Bird, sky: Sky, settings: Settings): Vector {
  return new Gliding(bird, sky, settings).towards(sky.pointer);
}
