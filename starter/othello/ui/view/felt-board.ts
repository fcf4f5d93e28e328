import { pixels, theme } from '../../../shared';
import type { Canvas, Colour, Style } from '../../../shared';
import { BLACK, EMPTY, nameOf, SIZE } from '../logic';
import type { SquareView } from './squares';

export const PALETTE = {
  grid: '#005f00',
  felt: '#00875f',
  lit: '#5faf5f',
  option: '#87d787',
  cursor: '#ffd75f',
  black: '#080808',
  white: '#eeeeee',
  blackRim: '#005f5f',
  whiteRim: '#87d7af',
  edge: '#8a8a8a',
  last: '#ff5f5f',
} as const satisfies Record<string, Colour>;

type Paint = keyof typeof PALETTE;

/** `pixels` takes one character for each paint. */
const CODES = Object.fromEntries(Object.keys(PALETTE).map((paint, index) => [paint, index.toString(36)]));
const BY_CODE = Object.fromEntries(Object.entries(PALETTE).map(([paint, colour]) => [CODES[paint], colour]));
const LABEL_WIDTH = 2;

/** The paint at (`across`, `down`) from the middle of a square that is `size` pixels wide. */
function paintAt(view: SquareView, across: number, down: number, size: number): Paint {
  const isCentre = Math.hypot(across, down) <= Math.max(1, size / 7);
  const ground = view.isThreatened || view.isCursor ? 'lit' : 'felt';
  if (view.cell === EMPTY) return view.isOption && isCentre ? (view.isCursor ? 'cursor' : 'option') : ground;
  const radius = size / 2 - (size > 6 ? 0.9 : 0.05);
  const beyond = Math.hypot(across / Math.max(view.width, 0.4), down) - radius;
  if (beyond > 0.35) return ground;
  if (view.width < 0.3) return 'edge';
  // A pixel that the disc only partly covers takes a shade between, or a small disc would look like a cross.
  if (beyond > 0) return view.isThreatened ? ground : view.cell === BLACK ? 'blackRim' : 'whiteRim';
  // On the smallest discs a spot would hide the colour, so the lines around the square mark the move instead.
  if (view.isLast && isCentre && size > 5) return 'last';
  return view.cell === BLACK ? 'black' : 'white';
}

/** The board in colour, in square pixels. Its size is the largest that fits. */
export const feltBoard = {
  /** From one grid line to the next, in pixels. */
  pitch(width: number, height: number): number {
    return Math.floor(Math.min(width - LABEL_WIDTH - 1, 2 * (height - 1) - 1) / SIZE);
  },

  size(pitch: number): { width: number; height: number } {
    return { width: LABEL_WIDTH + SIZE * pitch + 1, height: 1 + Math.ceil((SIZE * pitch + 1) / 2) };
  },

  draw(canvas: Canvas, views: readonly SquareView[], pitch: number): void {
    const span = SIZE * pitch + 1;
    const picture = Array.from({ length: span }, () => new Array<Paint>(span).fill('grid'));
    const rank = (view: SquareView): number => (view.isCursor ? 2 : Number(view.isLast));
    for (const view of [...views].sort((a, b) => rank(a) - rank(b))) {
      const [left, top] = [(view.square.x - 1) * pitch, (view.square.y - 1) * pitch];
      const outline = view.isCursor ? 'cursor' : view.isLast && pitch <= 6 ? 'last' : 'grid';
      for (let y = 0; y <= pitch; y++) {
        for (let x = 0; x <= pitch; x++) {
          const isLine = x % pitch === 0 || y % pitch === 0;
          picture[top + y][left + x] = isLine
            ? outline
            : paintAt(view, x - pitch / 2, y - pitch / 2, pitch - 1);
        }
      }
      const [firstRow, lastRow] = [(top + 1) >> 1, (top + pitch - 1) >> 1];
      const area = {
        x: LABEL_WIDTH + left + 1,
        y: 1 + firstRow,
        width: pitch,
        height: lastRow - firstRow + 1,
      };
      canvas.hotspot(area, nameOf(view.square));
    }
    const rows = picture.map((row) => row.map((paint) => CODES[paint]).join(''));
    pixels(canvas, LABEL_WIDTH, 1, rows, BY_CODE);

    const cursor = views.find((view) => view.isCursor)?.square;
    for (let index = 0; index < SIZE; index++) {
      const middle = index * pitch + (pitch >> 1);
      const style = (place?: number): Style =>
        place === index + 1 ? { fg: PALETTE.cursor, bold: true } : { fg: theme.muted };
      canvas.put(LABEL_WIDTH + middle, 0, 'abcdefgh'[index], style(cursor?.x));
      canvas.put(0, 1 + (middle >> 1), String(index + 1), style(cursor?.y));
    }
  },
};
