import { pixels, seededRandom, type Canvas, type Colour } from '../../shared';
import type { Status } from '../src/hangman';

type Point = readonly [x: number, y: number];

/** What the picture shows. */
export interface Pose {
  readonly parts: readonly string[];
  readonly status: Status;
  /** How much of the newest part is drawn, from 0 to 1. */
  readonly growth: number;
  /** The time since the last guess. */
  readonly ms: number;
}

export const celebrationMs = 2400;

/** The picture is laid out on a grid of this many square pixels, and scaled to fit. */
const stage = { width: 30, height: 40, ground: 35 };

const foreground = { W: '#af5f00', R: '#d7af87', F: '#ffd7af', S: '#ff5f5f', T: '#87afff' } as const;
const scenery = {
  ...{ 0: '#00005f', 1: '#000087', 2: '#5f0087', 3: '#5f5f87' },
  ...{ g: '#008700', h: '#005f00', m: '#ffffd7', s: '#8787d7', e: '#1c1c1c' },
  ...{ x: '#ffd700', y: '#5fffd7', z: '#ff87d7' },
} as const;

/** Each limb's colour, and its two ends as seen from the neck. */
const limbs = new Map<string, [ink: string, from: Point, to: Point, radius: number]>([
  ['body', ['S', [0, 1], [0, 7], 1.45]],
  ['left arm', ['S', [-1, 1], [-5, 5], 0.75]],
  ['right arm', ['S', [1, 1], [5, 5], 0.75]],
  ['left leg', ['T', [-1, 9], [-3, 14], 0.75]],
  ['right leg', ['T', [1, 9], [3, 14], 0.75]],
]);

/** Pixels as palette letters, painted in the stage's coordinates. */
class Easel {
  readonly grid: string[][];

  constructor(
    width: number,
    height: number,
    private readonly scale: number,
  ) {
    this.grid = Array.from({ length: height }, () => Array<string>(width).fill(' '));
  }

  /** Paints each pixel between two heights for which `ink` gives a letter. */
  paint(ink: (x: number, y: number) => string | false, top = -1, bottom = Infinity): void {
    const onStage = (pixel: number): number => (pixel + 0.5) / this.scale - 0.5;
    this.grid.forEach((row, line) => {
      const y = onStage(line);
      if (y >= top && y <= bottom) row.forEach((old, x) => (row[x] = ink(onStage(x), y) || old));
    });
  }

  stroke(ink: string, [x1, y1]: Point, [x2, y2]: Point, radius: number): void {
    const [dx, dy] = [x2 - x1, y2 - y1];
    const { min, max } = Math;
    const inkAt = (x: number, y: number): string | false => {
      const along = min(1, max(0, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1)));
      return (x - x1 - along * dx) ** 2 + (y - y1 - along * dy) ** 2 <= radius ** 2 && ink;
    };
    this.paint(inkAt, min(y1, y2) - radius, max(y1, y2) + radius);
  }

  dot(ink: string, [x, y]: Point): void {
    const [column, row] = [x, y].map((at) => Math.floor((at + 0.5) * this.scale));
    if (this.grid[row]?.[column] !== undefined) this.grid[row][column] = ink;
  }
}

function paintLandscape(easel: Easel): void {
  easel.paint((_, y) => String([14, 23, 28, Infinity].findIndex((limit) => y < limit)));
  const random = seededRandom(11);
  for (let star = 0; star < 12; star++) easel.dot('s', [random() * stage.width, random() * 22]);
  easel.stroke('m', [25.5, 4.5], [25.5, 4.5], 2.95);
  easel.paint((x, y) => y > 31.5 + 1.8 * Math.sin(x / 4.5) && 'h', 29);
  easel.paint(() => 'g', stage.ground + 0.5);
}

function paintFigure(easel: Easel, [x, y]: Point, { parts, status, growth }: Pose): void {
  parts.forEach((part, index) => {
    const share = index === parts.length - 1 ? growth : 1;
    const limb = limbs.get(part);
    if (limb === undefined) return easel.stroke('F', [x, y - 4], [x, y - 4], 3.4 * share);
    const [ink, [x1, y1], [x2, hanging], radius] = limb;
    const y2 = status === 'won' && part.endsWith('arm') ? -2.5 : hanging;
    const reach = y2 < 0 ? 1.3 : 1;
    easel.stroke(
      ink,
      [x + x1, y + y1],
      [x + x1 + (x2 * reach - x1) * share, y + y1 + (y2 - y1) * share],
      radius,
    );
  });
  if (!parts.includes('head') || (parts.length === 1 && growth < 1)) return;
  const face: Point[] = [
    [-1, -5],
    [1, -5],
    [0, -2],
  ];
  if (status === 'won') face.push([-1, -2], [1, -2], [-2, -3], [2, -3]);
  else if (parts.length > 3) face.push([-1, -2], [1, -2]);
  for (const [dx, dy] of face) easel.stroke('e', [x + dx, y + dy], [x + dx, y + dy], 0.6);
}

function paintConfetti(easel: Easel, ms: number): void {
  const random = seededRandom(5);
  for (let piece = 0; piece < 45; piece++) {
    const [x, delay] = [random() * stage.width, random() * stage.height];
    const y = (ms / celebrationMs) * 2 * stage.height - delay - 1;
    if (y < stage.ground) easel.dot('xyz'[piece % 3], [x + Math.sin(y / 3 + piece), y]);
  }
}

/** The size in cells of the picture at a scale. */
export function gallowsSize(scale: number): { width: number; height: number } {
  return { width: Math.floor(stage.width * scale), height: Math.floor((stage.height * scale) / 2) };
}

export function drawGallows(canvas: Canvas, pose: Pose): void {
  const easel = new Easel(canvas.width, canvas.height * 2, canvas.width / stage.width);
  const { status, ms } = pose;
  const fading = Math.max(0, 1 - ms / celebrationMs);
  paintLandscape(easel);
  easel.stroke('W', [2, stage.ground], [9, stage.ground], 0.7);
  easel.stroke('W', [5.5, stage.ground], [5.5, 5.5], 0.9);
  easel.stroke('W', [4, 5.5], [19, 5.5], 0.9);
  easel.stroke('W', [6, 11], [11, 6], 0.7);
  if (status === 'won') {
    const jump = Math.round(4 * fading * Math.abs(Math.sin(ms / 160)));
    easel.stroke('R', [18, 7], [18, 8], 0.5);
    paintFigure(easel, [18, 21 - jump], { ...pose, parts: [...limbs.keys(), 'head'], growth: 1 });
    paintConfetti(easel, ms);
  } else {
    const x = 18 + (status === 'lost' ? Math.round(3 * fading * Math.sin(ms / 220)) : 0);
    easel.stroke('R', [18, 7], [x, 10], 0.5);
    paintFigure(easel, [x, 17], pose);
  }
  // Without colour, the scenery would hide the figure.
  const inColour = canvas.colour && canvas.unicode;
  const palette: Record<string, Colour> = inColour ? { ...scenery, ...foreground } : foreground;
  pixels(
    canvas,
    0,
    0,
    easel.grid.map((row) => row.join('')),
    palette,
  );
}
