import { pixels, plain, type Canvas, type Colour } from '../../../shared';
import type { Direction, Square } from '../../src/types';
import type { Sight } from '../round';
import { INKS, TILE_SETS, type TileSet } from './sprites';

export const GRASS: readonly Colour[] = ['#87d75f', '#87d787'];
export const PEN: readonly Colour[] = ['#d70000', '#af0000'];
const FENCE = { fg: '#af875f' } as const;

const FIGURES = new Map<string, 'sheep' | 'dog' | 'bush'>([
  ['S', 'sheep'],
  ['X', 'sheep'],
  ['D', 'dog'],
  ['B', 'bush'],
]);

/** The field, ready to be drawn in a frame of a known size. */
export interface FieldPlan {
  readonly width: number;
  readonly height: number;
  draw(canvas: Canvas): void;
}

/** Each symbol of the text view becomes a tile. Text that is not a grid of symbols is shown as it is. */
export function planField(sight: Sight, width: number, height: number): FieldPlan {
  const lines = sight.lines.slice(0, sight.rows);
  const grid = lines.map((line) => line.trimEnd().split(' '));
  const isGrid =
    grid.length === sight.rows &&
    grid.every((row) => row.length === sight.cols && row.every((symbol) => /^[-PXSDB]$/.test(symbol)));
  const tiles = TILE_SETS.find(
    (set) => set.width * sight.cols + 2 <= width && set.height * sight.rows + 2 <= height,
  );

  if (!isGrid || tiles === undefined) {
    const draw = (canvas: Canvas): void => {
      const inside = canvas.box(canvas.bounds, FENCE, 'The text, as it is');
      lines.forEach((line, y) => inside.text(1, y, plain(line)));
    };
    return { width, height, draw };
  }
  return {
    width: tiles.width * sight.cols + 2,
    height: tiles.height * sight.rows + 2,
    draw(canvas) {
      const inside = canvas.box(canvas.bounds, FENCE);
      grid.forEach((symbols, row) =>
        symbols.forEach((symbol, col) => {
          const tile = inside.region({
            x: col * tiles.width,
            y: row * tiles.height,
            width: tiles.width,
            height: tiles.height,
          });
          drawTile(tile, symbol, (row + col) % 2, tiles);
          tile.hotspot(tile.bounds, heading(sight.dog, { row, col }));
        }),
      );
    },
  };
}

function drawTile(tile: Canvas, symbol: string, shade: number, { sprites }: TileSet): void {
  const isPen = symbol === 'P' || symbol === 'X';
  const figure = FIGURES.get(symbol);
  tile.fill(tile.bounds, { bg: (isPen ? PEN : GRASS)[shade] }, isPen && !tile.colour ? ':' : ' ');
  if (sprites !== undefined && tile.colour && tile.unicode) {
    if (figure !== undefined) pixels(tile, 0, 0, sprites[figure], INKS);
    return;
  }
  if (symbol === 'P' && !tile.colour) return;
  const label = tile.width < 4 || figure === undefined ? symbol : figure === 'dog' ? '[D]' : `(${symbol})`;
  const style = {
    fg: isPen ? INKS.w : INKS.k,
    bold: figure !== undefined,
    inverse: figure === 'dog' && !tile.colour,
  };
  tile.centre((tile.height - 1) >> 1, label, style);
}

/** The way that the dog goes when a square is clicked. */
function heading(dog: Square, square: Square): Direction | undefined {
  const [down, across] = [square.row - dog.row, square.col - dog.col];
  if (Math.abs(down) > Math.abs(across)) return down > 0 ? 'down' : 'up';
  if (across === 0) return undefined;
  return across > 0 ? 'right' : 'left';
}
