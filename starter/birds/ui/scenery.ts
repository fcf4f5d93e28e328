import { pixels, seededRandom, type Canvas, type Colour } from '../../shared';
import { CLOUD } from './sprites';

/** What lies behind the birds. */
export interface Scenery {
  /** Bands of colour, from the top down to the horizon. */
  readonly sky: readonly Colour[];
  /** Ranges of hills, from the farthest to the nearest. */
  readonly hills: readonly Colour[];
  /** Where the farthest hills are, as a share of the height. */
  readonly horizon: number;
  /** Without it, there are stars. */
  readonly clouds?: Colour;
}

export const DAY: Scenery = {
  sky: ['#00afff', '#5fafff', '#5fafff', '#87d7ff'],
  hills: ['#5faf87', '#5faf5f'],
  horizon: 0.86,
  clouds: '#afd7ff',
};

/** Its fields reach high enough for bushes to grow in. */
export const MEADOW: Scenery = {
  sky: ['#5fafff', '#87d7ff', '#87d7ff', '#afd7ff'],
  hills: ['#87afaf', '#87d787', '#afd787'],
  horizon: 0.52,
  clouds: '#ffffff',
};

export const DUSK: Scenery = {
  sky: ['#af87d7', '#d787d7', '#ff87af', '#ffaf87', '#ffd787'],
  hills: ['#af5f87', '#875f87'],
  horizon: 0.88,
  clouds: '#ffafd7',
};

export const NIGHT: Scenery = { sky: ['#00005f'], hills: ['#1c1c1c', '#080808'], horizon: 0.86 };

const ROWS_FOR_CLOUDS = 12;

/** The top of a range of hills above a column, in pixels from the top. */
function ridge({ width, height }: Canvas, { horizon }: Scenery, range: number, x: number): number {
  const turn = (2 * Math.PI * x) / width;
  const wave = Math.sin(turn * (2.2 - 0.6 * range) + 2 * range) + 0.5 * Math.sin(turn * (5 - range) + 1);
  return Math.round(2 * height * (horizon + range * (0.05 + (1 - horizon) / 8) + 0.035 * wave));
}

export function drawScenery(canvas: Canvas, scenery: Scenery): void {
  const { sky, hills, horizon, clouds } = scenery;
  const { width, height } = canvas;
  if (!canvas.colour) {
    for (let x = 0; x < width; x++) canvas.put(x, ridge(canvas, scenery, 0, x) >> 1, '_');
    return;
  }
  const bandAt = (y: number): Colour =>
    sky[Math.min(sky.length - 1, Math.floor((y * sky.length) / (height * horizon)))];
  for (let x = 0; x < width; x++) {
    const ridges = hills.map((_, range) => ridge(canvas, scenery, range, x));
    const colourAt = (pixel: number): Colour =>
      hills.findLast((_, range) => pixel >= ridges[range]) ?? bandAt(pixel >> 1);
    for (let y = 0; y < height; y++) {
      const [upper, lower] = [colourAt(2 * y), colourAt(2 * y + 1)];
      canvas.put(x, y, upper === lower || !canvas.unicode ? ' ' : '▄', { fg: lower, bg: upper });
    }
  }
  if (clouds === undefined) drawStars(canvas, horizon);
  else if (canvas.unicode && height >= ROWS_FOR_CLOUDS) drawClouds(canvas, horizon, clouds);
}

function drawStars(canvas: Canvas, horizon: number): void {
  const random = seededRandom(2);
  for (let star = 0; star < canvas.width / 3; star++) {
    const [x, y] = [random() * canvas.width, random() * canvas.height * (horizon - 0.08)].map(Math.floor);
    canvas.put(x, y, star % 6 === 0 ? '+' : '·', { fg: star % 2 === 0 ? '#8787d7' : '#5f5faf' });
  }
}

function drawClouds(canvas: Canvas, horizon: number, colour: Colour): void {
  for (const [across, down] of [
    [0.05, 0.12],
    [0.42, 0.36],
    [0.74, 0.06],
  ]) {
    const [x, y] = [across * canvas.width, down * horizon * canvas.height].map(Math.round);
    pixels(canvas, x, y, CLOUD, { c: colour });
  }
}
