import { Position } from './position';
import type { Square } from './types';

/** The dog or a sheep. Where it may go is for the field to say, and where it wants to go for its behaviour. */
export class Animal {
  private current: Position;

  constructor(start: Square) {
    this.current = Position.of(start);
  }

  get position(): Position {
    return this.current;
  }

  moveTo(position: Position): void {
    this.current = position;
  }
}
