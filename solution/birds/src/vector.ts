import type { Vector } from './sky';

const RADIANS_PER_DEGREE = Math.PI / 180;

/** The same direction, from 0 up to 360. The % operator alone would leave a negative angle negative. */
function wrap(degrees: number): number {
  return ((degrees % 360) + 360) % 360;
}

/** The sum of two vectors (rule 1). */
export function add(a: Vector, b: Vector): Vector {
  return { x: a.x + b.x, y: a.y + b.y };
}

/** `a` less `b`: the movement that leads from `b` to `a` (rule 1). */
export function subtract(a: Vector, b: Vector): Vector {
  return { x: a.x - b.x, y: a.y - b.y };
}

/** The vector with both parts multiplied by `factor` (rule 1). */
export function scale(vector: Vector, factor: number): Vector {
  return { x: vector.x * factor, y: vector.y * factor };
}

/** How long the vector is (rule 1). */
export function lengthOf(vector: Vector): number {
  return Math.sqrt(vector.x ** 2 + vector.y ** 2);
}

/** The vector, shortened to a length of `most` (0 or more) if it is longer (rule 1). */
export function limit(vector: Vector, most: number): Vector {
  const length = lengthOf(vector);
  return length > most ? scale(vector, most / length) : vector;
}

/** Where the vector points, in degrees from 0 up to 360: 0 is right and 90 is down. (0, 0) gives 0 (rule 2). */
export function headingOf(vector: Vector): number {
  return lengthOf(vector) === 0 ? 0 : wrap(Math.atan2(vector.y, vector.x) / RADIANS_PER_DEGREE);
}

/** The vector of this length that points along `heading`, which may be any number of degrees (rule 2). */
export function fromHeading(heading: number, length: number): Vector {
  const radians = heading * RADIANS_PER_DEGREE;
  return { x: length * Math.cos(radians), y: length * Math.sin(radians) };
}

/**
 * The heading after turning from `heading` towards `wanted`, the short way round, by at most `most` degrees
 * (0 or more). The two headings may be any numbers of degrees; the result is from 0 up to 360 (rule 3).
 */
export function turnTowards(heading: number, wanted: number, most: number): number {
  const needed = wrap(wanted - heading + 180) - 180;
  return wrap(heading + Math.max(-most, Math.min(most, needed)));
}
