import type { Bird, Dial, Settings, Sky, Vector } from '../sky';
import { fromHeading, headingOf, subtract, turnTowards } from '../vector';

export const DIALS: Record<string, Dial> = {
  turn: { start: 12, min: 2, max: 40, step: 2 },
};

/** Makes for `sky.pointer`, turning by at most `settings.turn` degrees a step (rule 11). */
export function lead(bird: Bird, sky: Sky, settings: Settings): Vector {
  const wanted = headingOf(subtract(sky.pointer, bird.position));
  return fromHeading(turnTowards(headingOf(bird.velocity), wanted, settings.turn), bird.speed);
}
