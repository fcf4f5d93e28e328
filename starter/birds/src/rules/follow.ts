import type { Bird, Dial, Settings, Sky, Vector } from '../sky';

/** What the player can change. The game passes their values in `settings`. */
export const DIALS: Record<string, Dial> = {
  turn: { start: 10, min: 2, max: 40, step: 2 },
};

/** Makes for the bird's target, turning by at most `settings.turn` degrees a step (rule 11). */
export function follow(bird: Bird, sky: Sky, settings: Settings): Vector {
  throw new Error('Not written yet: follow');
}
