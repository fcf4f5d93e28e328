/** `#rrggbb`, shown as the nearest of the terminal's 256 colours, or the number of one of those. */
export type Colour = `#${string}` | number;

/** With `NO_COLOR` the colours are dropped, and the rest is kept. */
export interface Style {
  readonly fg?: Colour;
  /** Without it, a cell keeps the background that it had. */
  readonly bg?: Colour;
  readonly bold?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

/** The colours that all the games share. */
export const theme = {
  background: '#1c1c1c',
  panel: '#303030',
  line: '#585858',
  muted: '#949494',
  text: '#e4e4e4',
  accent: '#5fd7ff',
  good: '#87d75f',
  warning: '#ffd75f',
  bad: '#ff5f5f',
} as const;

const cubeLevels = [0, 95, 135, 175, 215, 255];

/** Red, green and blue, from 0 to 255. The first 16 colours are the terminal's to choose, so they are a guess. */
export function channels(colour: Colour): number[] {
  if (typeof colour === 'string') return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  if (colour < 16) return [1, 2, 4].map((bit) => (colour & bit ? 205 : 0) + (colour & 8 ? 50 : 0));
  if (colour < 232) return [36, 6, 1].map((step) => cubeLevels[Math.floor((colour - 16) / step) % 6]);
  return Array<number>(3).fill(8 + 10 * (colour - 232));
}

/** The colour a share of the way from one to another. */
export function blend(from: Colour, to: Colour, share: number): Colour {
  const end = channels(to);
  const clamped = Math.min(1, Math.max(0, share));
  const mixed = channels(from).map((start, index) => Math.round(start + (end[index] - start) * clamped));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

const fixedPalette = Array.from({ length: 240 }, (_, index) => channels(index + 16));
const nearest = new Map<string, number>();

export function paletteIndex(colour: Colour): number {
  if (typeof colour === 'number') return colour & 0xff;
  let index = nearest.get(colour);
  if (index === undefined) {
    const [red, green, blue] = channels(colour);
    const distances = fixedPalette.map(([r, g, b]) => (r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2);
    index = 16 + distances.indexOf(Math.min(...distances));
    nearest.set(colour, index);
  }
  return index;
}
