import type { Rect } from '../../shared';
import type { Vector } from '../src/sky';
import { clamp, type Size } from './geometry';

/** A braille character is two dots wide and four tall, which makes the dots about square. */
export const DOTS_ACROSS = 2;
export const DOTS_DOWN = 4;

const WORLD_WIDTH = 320;

/** The cells that the sky may use: all but the tabs, the goal, the status and the dials. */
function room(canvas: Size): Rect {
  return { x: 0, y: 2, width: canvas.width, height: canvas.height - 4 };
}

/** The world for a show that starts on a canvas of this size. It has the canvas's shape, within reason. */
export function worldSizeFor(canvas: Size): Size {
  const { width, height } = room(canvas);
  const shape = (height * DOTS_DOWN) / (width * DOTS_ACROSS);
  return { width: WORLD_WIDTH, height: Math.round(clamp(WORLD_WIDTH * shape, 130, 320)) };
}

/** Where a world lies on the canvas: as large as fits, and unstretched. */
export class Viewport {
  readonly cells: Rect;
  readonly dotsPerUnit: number;

  constructor(canvas: Size, world: Size) {
    const { x, y, width, height } = room(canvas);
    this.dotsPerUnit = Math.min((width * DOTS_ACROSS) / world.width, (height * DOTS_DOWN) / world.height);
    const across = Math.round((world.width * this.dotsPerUnit) / DOTS_ACROSS);
    const down = Math.round((world.height * this.dotsPerUnit) / DOTS_DOWN);
    this.cells = {
      x: x + ((width - across) >> 1),
      y: y + ((height - down) >> 1),
      width: across,
      height: down,
    };
  }

  /** The point at the middle of a cell of the canvas. */
  pointAt(column: number, row: number): Vector {
    return {
      x: ((column - this.cells.x + 0.5) * DOTS_ACROSS) / this.dotsPerUnit,
      y: ((row - this.cells.y + 0.5) * DOTS_DOWN) / this.dotsPerUnit,
    };
  }

  /** The nearest dot to a point, counted from the sky's top left. */
  dotAt({ x, y }: Vector): Vector {
    return {
      x: clamp(Math.floor(x * this.dotsPerUnit), 0, this.cells.width * DOTS_ACROSS - 1),
      y: clamp(Math.floor(y * this.dotsPerUnit), 0, this.cells.height * DOTS_DOWN - 1),
    };
  }
}
