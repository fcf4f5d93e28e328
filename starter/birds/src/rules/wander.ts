import type { Bird, Dial, Settings, Sky, Vector } from '../sky';

/** What the player can change. The game passes their values in `settings`. */
export const DIALS: Record<string, Dial> = {
  swerve: { start: 20, min: 0, max: 30, step: 5 },
};

/** Flies at full speed, turning at random by at most `settings.swerve` degrees either way (rule 13). */
export function wander(bird: Bird, sky: Sky, settings: Settings): Vector {
  throw new Error('Not written yet: wander');
}
