import { blend, finePixels, theme, type Canvas, type Colour, type Style } from '../../../shared';
import type { Tile } from '../engine/tiles';
import { largeSymbol } from './large-symbols';

/** The cells that one square takes up, with the gap to its right and below it. */
export interface Pitch {
  readonly width: number;
  readonly height: number;
}

interface Look {
  readonly label: string;
  readonly face: Colour;
  readonly edge: Colour;
  readonly ink: Colour;
}

const INK = '#121212';
const TWIST_MARKS: Partial<Record<Tile['kind'], string>> = { row: '=', column: '║', locked: '#' };

export const symbols: readonly Look[] = [
  { label: '{}', face: '#ff5f5f', edge: '#af0000', ink: INK },
  { label: '[]', face: '#5f87ff', edge: '#0000d7', ink: INK },
  { label: '<>', face: '#87d75f', edge: '#008700', ink: INK },
  { label: '&&', face: '#ffd75f', edge: '#af8700', ink: INK },
  { label: '++', face: '#d787ff', edge: '#8700af', ink: INK },
  { label: '//', face: '#87ffff', edge: '#00afaf', ink: INK },
];

export function lookOf(tile: Tile): Look {
  if (tile.kind === 'burst') return { label: '**', face: '#ffffff', edge: '#ff5fd7', ink: '#d70087' };
  if (tile.kind === 'unknown')
    return { label: String(tile.piece), face: '#bcbcbc', edge: '#767676', ink: INK };
  if (!('symbol' in tile)) return { label: '', face: '#626262', edge: '#3a3a3a', ink: '#949494' };
  const look = symbols[tile.symbol];
  if (tile.kind === 'row') return { ...look, label: `==${look.label}==` };
  if (tile.kind === 'column') return { ...look, label: `||${look.label}||` };
  if (tile.kind === 'locked')
    return { label: `#${look.label}#`, face: '#444444', edge: look.edge, ink: look.face };
  return look;
}

/** How a piece is singled out: `glow` lightens its face, from 0 to 1, and `edge` recolours its rim. */
export interface Highlight {
  readonly glow?: number;
  readonly edge?: Colour;
}

/** Draws a piece as a key cap. */
export function drawTile(
  canvas: Canvas,
  x: number,
  y: number,
  pitch: Pitch,
  tile: Tile,
  highlight: Highlight = {},
): void {
  if (tile.kind === 'gap') return;
  const { label, ink, edge: plainEdge, face: plainFace } = lookOf(tile);
  const { glow = 0, edge = plainEdge } = highlight;
  const face = glow > 0 ? blend(plainFace, '#ffffff', glow) : plainFace;
  const width = pitch.width - 1;
  const last = pitch.height - 1;
  const cap = canvas.region({ x, y, width, height: pitch.height });
  const picture = canvas.unicode ? pictureOf(tile, pitch) : undefined;
  // An odd number of rows starts half a row down, which keeps a label in the middle of the face.
  const top = isLarge(pitch) ? 0 : pitch.height % 2;
  // Without colour, only a piece that is lit up is a solid cap, so that it stands out.
  const style = canvas.colour ? { fg: ink, bg: face, bold: true } : { bold: true, inverse: glow > 0 };
  cap.fill({ x: 0, y: top, width, height: last - top }, style, tile.kind === 'block' ? '▒' : ' ');
  if (canvas.colour && canvas.unicode) {
    if (top === 1) cap.text(0, 0, '▄'.repeat(width), { fg: face });
    // A large symbol leaves no room for a rim, except to single the piece out.
    const rim = isLarge(pitch) ? (highlight.edge ?? face) : edge;
    cap.text(0, last, '▀'.repeat(width), top === 1 ? { fg: face, bg: rim } : { fg: rim });
  }
  if (picture !== undefined && (canvas.colour || glow === 0)) {
    finePixels(cap, width - (picture[0].length >> 1), 1, picture, ink);
    drawTwist(cap, tile, style);
  } else {
    const isRoomy = pitch.height > 2 && /^\W\W$/.test(label);
    cap.centre(last >> 1, isRoomy ? `${label[0]}  ${label[1]}` : label.slice(0, width), style);
  }
  if (tile.kind === 'alternator') {
    const next = symbols[tile.next];
    cap.text(width - 3, last, `~${next.label}`, { fg: next.face, bg: theme.background, bold: true });
  }
}

function isLarge(pitch: Pitch): boolean {
  return pitch.height >= 4;
}

/** The piece's symbol as large as its face allows, with a margin all round. */
function pictureOf(tile: Tile, { width, height }: Pitch): string[] | undefined {
  if (!('symbol' in tile) && tile.kind !== 'burst') return undefined;
  const { label } = 'symbol' in tile ? symbols[tile.symbol] : lookOf(tile);
  return largeSymbol(label, 2 * width - 6, 2 * height - 3);
}

/** Marks a striped or locked piece down both sides of its large symbol. */
function drawTwist(cap: Canvas, { kind }: Tile, style: Style): void {
  const mark = TWIST_MARKS[kind];
  if (mark === undefined) return;
  for (const x of [0, cap.width - 1]) cap.fill({ x, y: 0, width: 1, height: cap.height - 1 }, style, mark);
}
