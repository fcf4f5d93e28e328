import type { Canvas } from './canvas';
import type { Colour } from './style';

/** Indexed by bits: top left, top right, bottom left, bottom right. */
export const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

/**
 * A shape in one colour, in pixels that are half a cell wide and half a cell tall. `x` and `y` count those
 * pixels too. Each `#` of `rows` is a pixel. It joins any shape of the same colour that is there already.
 */
export function finePixels(canvas: Canvas, x: number, y: number, rows: readonly string[], fg: Colour): void {
  const style = { fg };
  rows.forEach((row, down) => {
    for (let across = row.indexOf('#'); across >= 0; across = row.indexOf('#', across + 1)) {
      const [column, line] = [x + across, y + down];
      const cell = canvas.cell(column >> 1, line >> 1);
      const bits = cell?.style.fg === fg ? Math.max(0, QUADRANTS.indexOf(cell.character)) : 0;
      canvas.put(column >> 1, line >> 1, QUADRANTS[bits | (1 << ((column & 1) + 2 * (line & 1)))], style);
    }
  });
}
