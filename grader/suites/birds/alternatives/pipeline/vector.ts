import { Complex } from './complex';
import type { Vector } from './sky';

const compass = (degrees: number): number => (degrees + 360) % 360;

export function add(a: Vector, b: Vector): Vector {
  return Complex.of(a).plus(b);
}

export function subtract(a: Vector, b: Vector): Vector {
  return Complex.of(a).plus(b, -1);
}

export function scale(vector: Vector, factor: number): Vector {
  return Complex.of(vector).times({ x: factor, y: 0 });
}

export function lengthOf(vector: Vector): number {
  return Complex.of(vector).size();
}

export function limit(vector: Vector, most: number): Vector {
  return Complex.of(vector).resized(Math.min(most, lengthOf(vector)));
}

export function headingOf(vector: Vector): number {
  return compass(Complex.of(vector).resized(1).degrees());
}

export function fromHeading(heading: number, length: number): Vector {
  return scale(Complex.unit(heading), length);
}

/** From dead astern, it turns clockwise. */
export function turnTowards(heading: number, wanted: number, most: number): number {
  const clockwise = compass((wanted - heading) % 360);
  const turn = clockwise <= 180 ? Math.min(most, clockwise) : -Math.min(most, 360 - clockwise);
  return compass((heading + turn) % 360);
}
