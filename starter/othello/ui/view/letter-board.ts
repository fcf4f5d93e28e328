import { theme } from '../../../shared';
import type { Canvas } from '../../../shared';
import { BLACK, EMPTY, nameOf, SIZE } from '../logic';
import type { SquareView } from './squares';

const LABEL_WIDTH = 2;

function lettersFor(view: SquareView): string {
  const disc = view.width < 0.5 ? '|' : view.cell === BLACK ? 'B' : 'W';
  const middle = view.cell !== EMPTY ? disc : view.isOption ? '·' : ' ';
  if (view.isCursor) return `[${middle}]`;
  if (view.isThreatened) return `-${middle}-`;
  return view.isLast ? `(${middle})` : ` ${middle} `;
}

/** The board for a terminal with no colour or only ASCII. It has the same parts as `feltBoard`. */
export const letterBoard = {
  /** From one grid line to the next, in rows. Across, it is twice that. */
  pitch(width: number, height: number): number {
    return Math.floor(Math.min((width - LABEL_WIDTH - 1) / 2, height - 2) / SIZE);
  },

  size(pitch: number): { width: number; height: number } {
    return { width: LABEL_WIDTH + 2 * SIZE * pitch + 1, height: SIZE * pitch + 2 };
  },

  draw(canvas: Canvas, views: readonly SquareView[], pitch: number): void {
    const across = 2 * pitch;
    for (let y = 0; y <= SIZE * pitch; y++) {
      const ruled = y === 0 ? '┌─┬┐' : y === SIZE * pitch ? '└─┴┘' : '├─┼┤';
      const [first, between, joint, last] = y % pitch === 0 ? ruled : '│ ││';
      const inside = new Array<string>(SIZE).fill(between.repeat(across - 1)).join(joint);
      canvas.text(LABEL_WIDTH, 1 + y, first + inside + last, { fg: theme.line });
    }
    for (const view of views) {
      const [x, y] = [LABEL_WIDTH + (view.square.x - 1) * across, 1 + (view.square.y - 1) * pitch];
      const middleRow = y + Math.ceil(pitch / 2);
      // White discs are solid blocks, so that the two sides can be told apart at a glance.
      const isSolid = view.cell !== EMPTY && view.cell !== BLACK;
      canvas.text(x + pitch - 1, middleRow, lettersFor(view), { bold: true, inverse: isSolid });
      canvas.hotspot({ x: x + 1, y: y + 1, width: across, height: pitch }, nameOf(view.square));
      canvas.put(x + pitch, 0, nameOf(view.square)[0]);
      canvas.put(0, middleRow, String(view.square.y));
    }
  },
};
