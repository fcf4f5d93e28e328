import type { Bird, Dial, Settings, Sky, Vector } from '../sky';

/** What the player can change. The game passes their values in `settings`. */
export const DIALS: Record<string, Dial> = {
  sight: { start: 20, min: 10, max: 80, step: 5 },
  space: { start: 7, min: 1, max: 10, step: 1 },
  cohesion: { start: 0.004, min: 0, max: 0.02, step: 0.001 },
  alignment: { start: 0.08, min: 0, max: 0.3, step: 0.02 },
  separation: { start: 0.04, min: 0, max: 0.2, step: 0.01 },
};

/** Flocks with no leader, by cohesion, alignment and separation, and keeps off the edges (rules 17 and 18). */
export function boids(bird: Bird, sky: Sky, settings: Settings): Vector {
  throw new Error('Not written yet: boids');
}
