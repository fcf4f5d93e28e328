import type { Area, Shape } from './types';

// Sizes are in squares.
const RAIL = 0.07;
const POST = { width: 0.1, height: 0.36 };
const POSTS_A_SQUARE = 2;

/** Posts and rails along the four sides of an area. */
export function fenceRound({ row, col, rows, cols }: Area): Shape[] {
  const shapes: Shape[] = [];
  for (const y of [row, row + rows]) {
    shapes.push(plank(col + cols / 2, y - 0.08, cols, RAIL), plank(col + cols / 2, y + 0.06, cols, RAIL));
    for (let post = 0; post <= cols * POSTS_A_SQUARE; post++) {
      shapes.push(plank(col + post / POSTS_A_SQUARE, y, POST.width, POST.height));
    }
  }
  for (const x of [col, col + cols]) {
    shapes.push(plank(x, row + rows / 2, RAIL, rows));
    for (let post = 1; post < rows * POSTS_A_SQUARE; post++) {
      shapes.push(plank(x, row + post / POSTS_A_SQUARE, POST.width, POST.height / 2));
    }
  }
  return shapes;
}

/** A piece of wood whose middle is at (x, y). */
function plank(x: number, y: number, width: number, height: number): Shape {
  return { kind: 'rectangle', x: x - width / 2, y: y - height / 2, width, height, colour: 'brown' };
}
