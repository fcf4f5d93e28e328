import type { Colour, Shape, Square } from './types';

/** An ellipse in a figure: its colour, then its box (left, top, width, height) as fractions of a square. */
type Part = readonly [Colour, number, number, number, number];

/** A small drawing that fits in one square. */
export class Figure {
  constructor(private readonly parts: readonly Part[]) {}

  /** The name gives each shape an id, so that the page can slide the figure from square to square. */
  at(square: Square, name: string): Shape[] {
    return this.parts.map(([colour, left, top, width, height], index) => ({
      kind: 'ellipse',
      x: square.col + left,
      y: square.row + top,
      width,
      height,
      colour,
      id: `${name} part ${index}`,
    }));
  }

  /** The same drawing at a smaller size, with its middle moved by fractions of a square. */
  shrunk(scale: number, across: number, down: number): Figure {
    const margin = (1 - scale) / 2;
    return new Figure(
      this.parts.map(([colour, left, top, width, height]) => [
        colour,
        margin + across + left * scale,
        margin + down + top * scale,
        width * scale,
        height * scale,
      ]),
    );
  }
}

export const SHEEP = new Figure([
  ['grey', 0.26, 0.6, 0.09, 0.3], // legs
  ['grey', 0.55, 0.6, 0.09, 0.3],
  ['white', 0.08, 0.3, 0.36, 0.42], // fleece
  ['white', 0.2, 0.2, 0.32, 0.36],
  ['white', 0.4, 0.22, 0.32, 0.36],
  ['white', 0.2, 0.36, 0.56, 0.42],
  ['grey', 0.62, 0.3, 0.16, 0.1], // ear
  ['grey', 0.68, 0.3, 0.25, 0.3], // head
  ['white', 0.8, 0.39, 0.06, 0.06], // eye
]);

export const DOG = new Figure([
  ['black', 0.08, 0.24, 0.11, 0.32], // tail
  ['white', 0.09, 0.2, 0.09, 0.12],
  ['black', 0.19, 0.54, 0.11, 0.36], // legs
  ['black', 0.56, 0.54, 0.11, 0.36],
  ['black', 0.12, 0.39, 0.62, 0.3], // body
  ['white', 0.6, 0.42, 0.15, 0.22], // bib
  ['black', 0.57, 0.1, 0.11, 0.22], // ear
  ['black', 0.56, 0.19, 0.28, 0.28], // head
  ['black', 0.72, 0.31, 0.24, 0.14], // muzzle
  ['white', 0.71, 0.27, 0.06, 0.06], // eye
]);

export const BUSH = new Figure([
  ['darkgreen', 0.06, 0.36, 0.5, 0.52], // leaves
  ['darkgreen', 0.44, 0.36, 0.5, 0.52],
  ['darkgreen', 0.22, 0.12, 0.56, 0.62],
  ['yellow', 0.36, 0.28, 0.08, 0.08], // flowers
  ['yellow', 0.68, 0.54, 0.08, 0.08],
  ['yellow', 0.22, 0.62, 0.08, 0.08],
]);
