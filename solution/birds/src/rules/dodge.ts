import type { Bird, Obstacle, Sky, Vector } from '../sky';
import { add, fromHeading, headingOf, lengthOf, subtract, turnTowards } from '../vector';

/** How far clear of an obstacle the hunter aims to pass. */
const CLEARANCE = 2;

/** Whether a flight of this length, on this heading, would touch the obstacle. */
function isInTheWay(obstacle: Obstacle, start: Vector, heading: number, length: number): boolean {
  const toCentre = subtract(obstacle.centre, start);
  const direction = fromHeading(heading, 1);
  const along = toCentre.x * direction.x + toCentre.y * direction.y;
  const nearest = add(start, fromHeading(heading, Math.min(along, length)));
  return along > 0 && lengthOf(subtract(obstacle.centre, nearest)) <= obstacle.radius;
}

/** The heading that just passes the obstacle, on the side that is nearer to `heading`. */
function skirt(obstacle: Obstacle, start: Vector, heading: number): number {
  const toCentre = subtract(obstacle.centre, start);
  const sine = Math.min(1, (obstacle.radius + CLEARANCE) / lengthOf(toCentre));
  const offset = (Math.asin(sine) * 180) / Math.PI;
  const bearing = headingOf(toCentre);
  const isClockwise = turnTowards(0, heading - bearing, 90) < 180;
  return isClockwise ? bearing + offset : bearing - offset;
}

/** Catches the bird's target without flying into any of `sky.obstacles`, by any technique (rule 16). */
export function dodge(bird: Bird, sky: Sky): Vector {
  const toPrey = subtract(sky.birds[bird.target].position, bird.position);
  const gapTo = ({ centre, radius }: Obstacle): number => lengthOf(subtract(centre, bird.position)) - radius;
  // The nearest obstacle has the last word, because swerving round a far one may lead into it.
  const farthestFirst = [...sky.obstacles].sort((a, b) => gapTo(b) - gapTo(a));
  let heading = headingOf(toPrey);
  for (const obstacle of farthestFirst) {
    if (isInTheWay(obstacle, bird.position, heading, lengthOf(toPrey))) {
      heading = skirt(obstacle, bird.position, heading);
    }
  }
  return fromHeading(heading, bird.speed);
}
