import type { Vector } from './sky';

/** The sum of two vectors (rule 1). */
export function add(a: Vector, b: Vector): Vector {
  throw new Error('Not written yet: add');
}

/** `a` less `b`: the movement that leads from `b` to `a` (rule 1). */
export function subtract(a: Vector, b: Vector): Vector {
  throw new Error('Not written yet: subtract');
}

/** The vector with both parts multiplied by `factor` (rule 1). */
export function scale(vector: Vector, factor: number): Vector {
  throw new Error('Not written yet: scale');
}

/** How long the vector is (rule 1). */
export function lengthOf(vector: Vector): number {
  throw new Error('Not written yet: lengthOf');
}

/** The vector, shortened to a length of `most` (0 or more) if it is longer (rule 1). */
export function limit(vector: Vector, most: number): Vector {
  throw new Error('Not written yet: limit');
}

/** Where the vector points, in degrees from 0 up to 360: 0 is right and 90 is down. (0, 0) gives 0 (rule 2). */
export function headingOf(vector: Vector): number {
  throw new Error('Not written yet: headingOf');
}

/** The vector of this length that points along `heading`, which may be any number of degrees (rule 2). */
export function fromHeading(heading: number, length: number): Vector {
  throw new Error('Not written yet: fromHeading');
}

/**
 * The heading after turning from `heading` towards `wanted`, the short way round, by at most `most` degrees
 * (0 or more). The two headings may be any numbers of degrees; the result is from 0 up to 360 (rule 3).
 */
export function turnTowards(heading: number, wanted: number, most: number): number {
  throw new Error('Not written yet: turnTowards');
}
