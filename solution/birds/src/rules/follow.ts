import type { Bird, Dial, Settings, Sky, Vector } from '../sky';
import { add, fromHeading, headingOf, lengthOf, subtract, turnTowards } from '../vector';

export const DIALS: Record<string, Dial> = {
  turn: { start: 10, min: 2, max: 40, step: 2 },
};

/** A bird this close behind its target eases off, so that a chain does not bunch up. */
const GAP = 9;
/** Odd birds keep this far to the right of their target, and even birds to the left, which makes a V. */
const SIDESTEP = 4;

/** Makes for the bird's target, turning by at most `settings.turn` degrees a step (rule 11). */
export function follow(bird: Bird, sky: Sky, settings: Settings): Vector {
  const target = sky.birds[bird.target];
  const side = bird.id % 2 === 1 ? 90 : -90;
  const place = add(target.position, fromHeading(headingOf(target.velocity) + side, SIDESTEP));
  const toPlace = subtract(place, bird.position);
  const heading = turnTowards(headingOf(bird.velocity), headingOf(toPlace), settings.turn);
  return fromHeading(heading, lengthOf(toPlace) < GAP ? bird.speed / 2 : bird.speed);
}
