import type { Bird, Dial, Settings, Sky, Vector } from '../sky';

/** What the player can change. The game passes their values in `settings`. */
export const DIALS: Record<string, Dial> = {
  angle: { start: 70, min: 0, max: 120, step: 5 },
};

/** Flies at full speed, at `settings.angle` degrees to the line to the lamp at `sky.pointer` (rule 12). */
export function moth(bird: Bird, sky: Sky, settings: Settings): Vector {
  throw new Error('Not written yet: moth');
}
