import type { Direction, Square } from './types';

/** In the order that settles a tie between squares. */
const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];

const OFFSETS: Record<Direction, Square> = {
  up: { row: -1, col: 0 },
  right: { row: 0, col: 1 },
  down: { row: 1, col: 0 },
  left: { row: 0, col: -1 },
};

/** A square that can measure and step. It never changes, so it is safe to share. */
export class Position implements Square {
  constructor(
    readonly row: number,
    readonly col: number,
  ) {}

  static of(square: Square): Position {
    return new Position(square.row, square.col);
  }

  step(direction: Direction): Position {
    const offset = OFFSETS[direction];
    return new Position(this.row + offset.row, this.col + offset.col);
  }

  neighbours(): Position[] {
    return DIRECTIONS.map((direction) => this.step(direction));
  }

  stepsTo(other: Square): number {
    return Math.abs(this.row - other.row) + Math.abs(this.col - other.col);
  }

  /** The straight-line distance, squared so that it is a whole number and ties are exact. */
  squaredDistanceTo(other: Square): number {
    return (this.row - other.row) ** 2 + (this.col - other.col) ** 2;
  }

  equals(other: Square): boolean {
    return this.row === other.row && this.col === other.col;
  }

  toSquare(): Square {
    return { row: this.row, col: this.col };
  }
}
