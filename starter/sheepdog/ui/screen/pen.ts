import type { Canvas, Colour, Rect } from '../../../shared';
import type { Square } from '../../src/types';
import { steps } from '../layout';

export const STRAW: Colour = '#d7af5f';
const WOOD = { fg: '#5f0000', bold: true } as const;

/** Draws a fence of posts and rails just outside a rectangle of cells. */
export function drawFence(canvas: Canvas, { x, y, width, height }: Rect): void {
  for (const column of [x - 1, x + width]) canvas.fill({ x: column, y, width: 1, height }, WOOD, '╫');
  const rails = `╬${'═╪'.repeat(width).slice(0, width)}╬`;
  for (const row of [y - 1, y + height]) canvas.text(x - 1, row, rails, WOOD);
}

/**
 * How many sheep to draw on each square of the pen. The rules let sheep share a square, where one would hide
 * the others, so those are drawn on the nearest squares that have the fewest.
 * @param symbols The text view's grid, which has the last word on where the pen has sheep.
 */
export function sheepInPen(symbols: readonly string[][], sheep: readonly Square[]): number[][] {
  const counts = symbols.map((line) => line.map((symbol): number => (symbol === 'X' ? 1 : 0)));
  const pen = symbols.flatMap((line, row) =>
    line.flatMap((symbol, col) => ('PX'.includes(symbol) ? [{ row, col }] : [])),
  );
  const countOn = ({ row, col }: Square): number => counts[row][col];
  sheep.forEach((square, index) => {
    const isHidden = sheep.slice(0, index).some((other) => steps(other, square) === 0);
    if (!isHidden || symbols[square.row][square.col] !== 'X') return;
    const [{ row, col }] = pen.sort((a, b) => countOn(a) - countOn(b) || steps(a, square) - steps(b, square));
    counts[row][col] += 1;
  });
  return counts;
}
