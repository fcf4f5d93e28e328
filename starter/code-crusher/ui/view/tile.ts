import { blend, theme, type Canvas, type Colour } from '../../../shared';
import type { Tile } from '../engine/tiles';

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
  const top = pitch.height % 2;
  const cap = canvas.region({ x, y, width, height: pitch.height });
  // Without colour, only a piece that is lit up is a solid cap, so that it stands out.
  const style = canvas.colour ? { fg: ink, bg: face, bold: true } : { bold: true, inverse: glow > 0 };
  cap.fill({ x: 0, y: top, width, height: last - top }, style, tile.kind === 'block' ? '▒' : ' ');
  if (canvas.colour && canvas.unicode) {
    // An odd number of rows starts half a row down, which keeps the label in the middle of the face.
    if (top === 1) cap.text(0, 0, '▄'.repeat(width), { fg: face });
    cap.text(0, last, '▀'.repeat(width), top === 1 ? { fg: face, bg: edge } : { fg: edge });
  }
  cap.centre(last >> 1, label.slice(0, width), style);
  if (tile.kind === 'alternator') {
    const next = symbols[tile.next];
    cap.text(width - 3, last, `~${next.label}`, { fg: next.face, bg: theme.background, bold: true });
  }
}
