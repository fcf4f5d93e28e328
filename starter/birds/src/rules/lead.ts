import type { Bird, Dial, Settings, Sky, Vector } from '../sky';

/** What the player can change. The game passes their values in `settings`. */
export const DIALS: Record<string, Dial> = {
  turn: { start: 12, min: 2, max: 40, step: 2 },
};

/** Makes for `sky.pointer`, turning by at most `settings.turn` degrees a step (rule 11). */
export function lead(bird: Bird, sky: Sky, settings: Settings): Vector {
  throw new Error('Not written yet: lead');
}
