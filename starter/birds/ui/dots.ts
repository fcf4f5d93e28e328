import type { Canvas, Style } from '../../shared';
import type { Vector } from '../src/sky';
import { DOTS_ACROSS, DOTS_DOWN } from './viewport';

const BLANK_BRAILLE = 0x2800;

/** The bit for each dot of a braille character, by row and then column. */
const BITS = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];

export interface Ink {
  readonly style: Style;
  /** What its cell shows where there is no braille. */
  readonly ascii: string;
}

/** Draws in dots. A cell has only one colour, so it takes the ink that was used in it last. */
export class Dots {
  private readonly bits: Uint8Array;
  private readonly inks = new Map<number, Ink>();

  constructor(private readonly canvas: Canvas) {
    this.bits = new Uint8Array(canvas.width * canvas.height);
  }

  plot({ x, y }: Vector, ink: Ink): void {
    if (this.canvas.cell(x / DOTS_ACROSS, y / DOTS_DOWN) === undefined) return;
    const cell = Math.floor(y / DOTS_DOWN) * this.canvas.width + Math.floor(x / DOTS_ACROSS);
    this.bits[cell] |= BITS[y % DOTS_DOWN][x % DOTS_ACROSS];
    this.inks.set(cell, ink);
  }

  paint(): void {
    const { canvas } = this;
    for (const [cell, { style, ascii }] of this.inks) {
      const character = canvas.unicode ? String.fromCharCode(BLANK_BRAILLE + this.bits[cell]) : ascii;
      canvas.put(cell % canvas.width, Math.floor(cell / canvas.width), character, style);
    }
  }
}
