import { Complex } from '../complex';
import type { Bird, Dial, Settings, Sky, Vector } from '../sky';

export const DIALS: Record<string, Dial> = {
  swerve: { start: 20, min: 0, max: 30, step: 5 },
};

export function wander(bird: Bird, sky: Sky, settings: Settings): Vector {
  // Two draws make small turns more common than large ones.
  const turn = (sky.random() - sky.random()) * settings.swerve;
  return Complex.of(bird.velocity).times(Complex.unit(turn)).resized(bird.speed);
}
