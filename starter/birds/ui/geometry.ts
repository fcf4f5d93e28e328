// The game's own geometry, so that it can show a student's vector steps going wrong.
import type { Vector } from '../src/sky';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function gap(a: Vector, b: Vector): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The point this far from another, at an angle in radians. */
export function offset(from: Vector, angle: number, distance: number): Vector {
  return { x: from.x + distance * Math.cos(angle), y: from.y + distance * Math.sin(angle) };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function inside({ x, y }: Vector, { width, height }: Size): Vector {
  return { x: clamp(x, 0, width), y: clamp(y, 0, height) };
}

export function isVector(value: unknown): value is Vector {
  const vector = value as Partial<Vector> | null | undefined;
  return Number.isFinite(vector?.x) && Number.isFinite(vector?.y);
}
