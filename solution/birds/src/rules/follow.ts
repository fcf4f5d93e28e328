import type { Bird, Dial, Settings, Sky, Vector } from '../sky';
import { fromHeading, headingOf, lengthOf, subtract, turnTowards } from '../vector';

export const DIALS: Record<string, Dial> = {
  turn: { start: 10, min: 2, max: 40, step: 2 },
};

/** A bird this close behind its target eases off, so that a chain does not bunch up. */
const GAP = 12;

/** Makes for the bird's target, turning by at most `settings.turn` degrees a step (rule 11). */
export function follow(bird: Bird, sky: Sky, settings: Settings): Vector {
  const toTarget = subtract(sky.birds[bird.target].position, bird.position);
  const heading = turnTowards(headingOf(bird.velocity), headingOf(toTarget), settings.turn);
  return fromHeading(heading, lengthOf(toTarget) < GAP ? bird.speed / 2 : bird.speed);
}
