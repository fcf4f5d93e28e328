import type { Bird, Dial, Settings, Sky, Vector } from '../sky';
import { fromHeading, headingOf } from '../vector';

export const DIALS: Record<string, Dial> = {
  swerve: { start: 20, min: 0, max: 30, step: 5 },
};

/** Flies at full speed, turning at random by at most `settings.swerve` degrees either way (rule 13). */
export function wander(bird: Bird, sky: Sky, settings: Settings): Vector {
  const turn = (2 * sky.random() - 1) * settings.swerve;
  return fromHeading(headingOf(bird.velocity) + turn, bird.speed);
}
