import { pixels, plain, type Canvas, type Colour, type Rect } from '../../../shared';
import type { Area, Direction, Square } from '../../src/types';
import type { Sight } from '../round';
import { drawFence, sheepInPen, STRAW } from './pen';
import { INKS, TILE_SETS, type TileSet } from './sprites';

export const GRASS: readonly Colour[] = ['#87d75f', '#87d787'];
const BORDER = { fg: '#af875f' } as const;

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
      const inside = canvas.box(canvas.bounds, BORDER, 'The text, as it is');
      lines.forEach((line, y) => inside.text(1, y, plain(line)));
    };
    return { width, height, draw };
  }
  return {
    width: tiles.width * sight.cols + 2,
    height: tiles.height * sight.rows + 2,
    draw: (canvas) => drawTiles(canvas.box(canvas.bounds, BORDER), grid, sight, tiles),
  };
}

function drawTiles(canvas: Canvas, grid: readonly string[][], sight: Sight, tiles: TileSet): void {
  const cellsOf = ({ row, col, rows, cols }: Area): Rect => ({
    x: col * tiles.width,
    y: row * tiles.height,
    width: cols * tiles.width,
    height: rows * tiles.height,
  });
  const squares = grid.flatMap((symbols, row) =>
    symbols.map((symbol, col) => ({
      row,
      col,
      symbol,
      tile: canvas.region(cellsOf({ row, col, rows: 1, cols: 1 })),
    })),
  );
  for (const { row, col, symbol, tile } of squares) {
    const isPen = symbol === 'P' || symbol === 'X';
    tile.fill(tile.bounds, { bg: isPen ? STRAW : GRASS[(row + col) % 2] }, isPen && !tile.colour ? ':' : ' ');
    if (symbol === '-') drawFigure(tile, symbol, tiles);
    tile.hotspot(tile.bounds, heading(sight.dog, { row, col }));
  }
  // The fence stands on the grass round the pen, where the smallest tiles have no room for it.
  if (tiles.height > 1) drawFence(canvas, cellsOf(sight.pen));
  const penned = sheepInPen(grid, sight.sheep);
  for (const { row, col, symbol, tile } of squares.filter((square) => square.symbol !== '-')) {
    const count = penned[row][col];
    drawFigure(tile, count > 0 ? 'X' : symbol, tiles);
    if (count > 1)
      tile.text(tile.width - 2, tile.height - 1, `×${count}`, { fg: INKS.w, bg: INKS.k, bold: true });
  }
}

function drawFigure(tile: Canvas, symbol: string, { sprites }: TileSet): void {
  const figure = FIGURES.get(symbol);
  if (sprites !== undefined && tile.colour && tile.unicode) {
    if (figure !== undefined) pixels(tile, 0, 0, sprites[figure], INKS);
    return;
  }
  if (symbol === 'P' && !tile.colour) return;
  const label = tile.width < 4 || figure === undefined ? symbol : figure === 'dog' ? '[D]' : `(${symbol})`;
  const style = {
    fg: INKS.k,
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
