import type { Canvas, Cell } from './canvas';
import { theme, type Colour } from './style';

/** A progress bar, filled to a share from 0 to 1. */
export function bar(canvas: Canvas, x: number, y: number, width: number, share: number, fg: Colour): void {
  const filled = Math.round(width * Math.min(1, Math.max(0, share)));
  canvas.fill({ x, y, width, height: 1 }, { fg: theme.line }, '░');
  canvas.fill({ x, y, width: filled, height: 1 }, { fg }, '█');
}

/** A label to click, four cells wider than its text. Returns the column after it. */
export function button(
  canvas: Canvas,
  x: number,
  y: number,
  label: string,
  target: string,
  active = false,
): number {
  const style = active
    ? { fg: theme.accent, bg: theme.background, bold: true, inverse: true }
    : { bg: theme.line };
  const end = canvas.text(x, y, canvas.colour ? `  ${label}  ` : `[ ${label} ]`, style);
  canvas.hotspot({ x, y, width: end - x, height: 1 }, target);
  return end;
}

/** A panel in the middle, over whatever is there. Returns its inside, which has the size asked for. */
export function dialog(
  canvas: Canvas,
  width: number,
  height: number,
  title?: string,
  fg: Colour = theme.accent,
): Canvas {
  const area = canvas.middle(width + 4, height + 2);
  area.hotspot(area.bounds, undefined);
  return area.box(area.bounds, { fg, bg: theme.panel }, title).region({ x: 1, y: 0, width, height });
}

/** The colours that a cell shows in its upper and lower halves. */
function halvesOf(cell: Cell | undefined): (Colour | undefined)[] {
  const colourOf = (blocks: string): Colour | undefined =>
    cell !== undefined && blocks.includes(cell.character) ? cell.style.fg : cell?.background;
  return [colourOf('▀█'), colourOf('▄█')];
}

/**
 * A picture in square pixels, two to a cell. Each character of `rows` is a pixel, in the palette's colour
 * for it. Any other character is clear.
 */
export function pixels(
  canvas: Canvas,
  x: number,
  y: number,
  rows: readonly string[],
  palette: Readonly<Record<string, Colour>>,
): void {
  for (let row = 0; row < rows.length; row += 2) {
    const [upper, lower] = [rows[row], rows[row + 1] ?? ''];
    for (let column = 0; column < Math.max(upper.length, lower.length); column++) {
      const [top, bottom]: (Colour | undefined)[] = [palette[upper[column]], palette[lower[column]]];
      const place = [x + column, y + row / 2] as const;
      const [above, below] = halvesOf(canvas.cell(...place));
      if (top === undefined) {
        if (bottom !== undefined) canvas.put(...place, '▄', { fg: bottom, bg: above });
      } else if (bottom === undefined) canvas.put(...place, '▀', { fg: top, bg: below });
      else if (!canvas.colour || !canvas.unicode) canvas.put(...place, '█', { fg: top });
      // The background fills the gaps that some fonts leave round a block.
      else canvas.put(...place, top === bottom ? '█' : '▀', { fg: top, bg: bottom });
    }
  }
}
