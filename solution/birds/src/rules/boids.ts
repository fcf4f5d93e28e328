import type { Bird, Dial, Settings, Sky, Vector } from '../sky';
import { add, fromHeading, headingOf, lengthOf, scale, subtract } from '../vector';

export const DIALS: Record<string, Dial> = {
  sight: { start: 20, min: 10, max: 80, step: 5 },
  space: { start: 7, min: 1, max: 10, step: 1 },
  cohesion: { start: 0.004, min: 0, max: 0.02, step: 0.001 },
  alignment: { start: 0.08, min: 0, max: 0.3, step: 0.02 },
  separation: { start: 0.04, min: 0, max: 0.2, step: 0.01 },
};

const MARGIN = 20;
const PUSH = 0.2;

function sum(vectors: readonly Vector[]): Vector {
  return vectors.reduce(add, { x: 0, y: 0 });
}

/** The mean of no vectors is taken as zero, so a bird with no neighbours flies on. */
function mean(vectors: readonly Vector[]): Vector {
  return scale(sum(vectors), 1 / Math.max(1, vectors.length));
}

function pushFromEdges(place: number, size: number): number {
  return (place < MARGIN ? PUSH : 0) - (place > size - MARGIN ? PUSH : 0);
}

/** Flocks with no leader, by cohesion, alignment and separation, and keeps off the edges (rules 17 and 18). */
export function boids(bird: Bird, sky: Sky, settings: Settings): Vector {
  const offsetOf = (other: Bird): Vector => subtract(other.position, bird.position);
  const neighbours = sky.birds.filter(
    (other) => other.id !== bird.id && lengthOf(offsetOf(other)) < settings.sight,
  );
  const offsets = neighbours.map(offsetOf);
  const tooClose = offsets.filter((offset) => lengthOf(offset) < settings.space);
  const velocity = sum([
    bird.velocity,
    scale(mean(offsets), settings.cohesion),
    scale(mean(neighbours.map((other) => subtract(other.velocity, bird.velocity))), settings.alignment),
    scale(sum(tooClose), -settings.separation),
    { x: pushFromEdges(bird.position.x, sky.width), y: pushFromEdges(bird.position.y, sky.height) },
  ]);
  const speed = Math.max(bird.speed / 2, Math.min(bird.speed, lengthOf(velocity)));
  return fromHeading(headingOf(velocity), speed);
}
