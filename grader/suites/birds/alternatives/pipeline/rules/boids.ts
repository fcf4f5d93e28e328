import { Complex } from '../complex';
import type { Bird, Dial, Settings, Sky, Vector } from '../sky';

export const DIALS: Record<string, Dial> = {
  sight: { start: 20, min: 10, max: 80, step: 5 },
  space: { start: 7, min: 1, max: 10, step: 1 },
  cohesion: { start: 0.004, min: 0, max: 0.02, step: 0.001 },
  alignment: { start: 0.08, min: 0, max: 0.3, step: 0.02 },
  separation: { start: 0.04, min: 0, max: 0.2, step: 0.01 },
};

export function boids(bird: Bird, sky: Sky, settings: Settings): Vector {
  const here = Complex.of(bird.position);
  const within = (range: number): Bird[] =>
    sky.birds.filter(({ id, position }) => id !== bird.id && here.plus(position, -1).size() < range);
  const seen = within(settings.sight);
  let velocity = Complex.of(bird.velocity);
  for (const other of seen) {
    velocity = velocity
      .plus(here.plus(other.position, -1), -settings.cohesion / seen.length)
      .plus(Complex.of(other.velocity).plus(bird.velocity, -1), settings.alignment / seen.length);
  }
  for (const other of within(Math.min(settings.space, settings.sight))) {
    velocity = velocity.plus(here.plus(other.position, -1), settings.separation);
  }
  const inwards = (place: number, end: number): number => Number(place < 20) - Number(end - place < 20);
  velocity = velocity.plus({ x: inwards(here.x, sky.width), y: inwards(here.y, sky.height) }, 0.2);
  return velocity.resized(Math.min(bird.speed, Math.max(bird.speed / 2, velocity.size())));
}
