import { blend, theme, type Canvas, type Colour, type Style } from '../../shared';
import type { Bird, Vector } from '../src/sky';
import { Dots, type Ink } from './dots';
import type { Flight } from './flight';
import { offset } from './geometry';
import { DOTS_ACROSS, DOTS_DOWN, type Viewport } from './viewport';

export const NIGHT = '#121212';

const ROCK: Ink = { style: { fg: '#878787' }, ascii: '#' };
const BURST: Ink = { style: { fg: theme.bad, bold: true }, ascii: '*' };
const GLOW: Ink = { style: { fg: '#ffd700' }, ascii: ' ' };
const SHADES = 4;
/** From straight ahead to each wing tip, in radians. */
const WING_SWEEP = 2.4;

const trailInks = new Map<Colour, Ink[]>();

/** A trail's ink, at a share of its length behind the bird. */
function trailInk(colour: Colour, share: number): Ink {
  const shades =
    trailInks.get(colour) ??
    Array.from({ length: SHADES }, (_, shade) => ({
      style: { fg: blend(colour, NIGHT, 0.2 + 0.13 * shade) },
      ascii: '.',
    }));
  trailInks.set(colour, shades);
  return shades[Math.floor(share * SHADES)];
}

/** Paints one frame of a flight. */
export class SkyPainter {
  private readonly dots: Dots;

  /** @param sky Is the region of the canvas that `view.cells` names. */
  constructor(
    private readonly sky: Canvas,
    private readonly view: Viewport,
    private readonly flight: Flight,
  ) {
    this.dots = new Dots(sky);
  }

  paint(hasTrails: boolean): void {
    const { flight } = this;
    const props = flight.round.props?.() ?? [];
    for (const { centre, radius } of flight.world.obstacles) {
      this.ring(centre, radius - 1, ROCK);
      for (let inner = radius - 6; inner > 0; inner -= 5) this.ring(centre, inner, ROCK, 5);
    }
    if (hasTrails) this.trails();
    if (flight.show.hasLamp) this.ring(flight.pointer, 4, GLOW);
    for (const { kind, position, size } of props) if (kind === 'burst') this.ring(position, size, BURST, 4);
    for (const bird of flight.birds) if (!flight.partOf(bird.id).role.letter) this.wings(bird);
    this.dots.paint();

    for (const { kind, position, size } of props) {
      if (kind === 'bush') this.label(position, `(${size})`, { fg: '#ff5faf', bold: true });
    }
    if (flight.show.hasLamp) this.label(flight.pointer, '*', { fg: '#ffd700', bold: true, inverse: true });
    else if (flight.isPointerUsed) this.label(flight.pointer, '+', { fg: theme.muted });
    for (const { id, position } of flight.birds) {
      const { letter } = flight.partOf(id).role;
      if (letter) this.label(position, letter, { fg: this.colourOf(id), bold: true });
    }
  }

  private colourOf(id: number): Colour {
    const { colours } = this.flight.partOf(id).role;
    return colours[id % colours.length];
  }

  /** Oldest first, so that the brightest ink wins a cell. */
  private trails(): void {
    const { history } = this.flight;
    for (let age = history.length - 1; age >= 0; age--) {
      for (const { id, position } of history[age]) {
        const { trail } = this.flight.partOf(id).role;
        if (age < trail) this.dots.plot(this.view.dotAt(position), trailInk(this.colourOf(id), age / trail));
      }
    }
  }

  private wings({ id, position, velocity }: Bird): void {
    const heading = Math.atan2(velocity.y, velocity.x);
    const ascii = '>v<^'[Math.round(heading / (Math.PI / 2)) & 3];
    const ink = { style: { fg: this.colourOf(id), bold: true }, ascii };
    this.dots.plot(this.view.dotAt(position), ink);
    // A bird in ASCII is one character, and a crowd reads better as plain dots.
    if (!this.sky.unicode || this.flight.birds.length * 20 > this.sky.width * this.sky.height) return;
    for (const side of [-WING_SWEEP, WING_SWEEP]) {
      for (const span of [1.2, 2.4]) {
        this.dots.plot(this.view.dotAt(offset(position, heading + side, span / this.view.dotsPerUnit)), ink);
      }
    }
  }

  private ring(centre: Vector, radius: number, ink: Ink, spacing = 0.7 / this.view.dotsPerUnit): void {
    const count = Math.ceil((2 * Math.PI * radius) / spacing);
    for (let index = 0; index < count; index++) {
      this.dots.plot(this.view.dotAt(offset(centre, (2 * Math.PI * index) / count, radius)), ink);
    }
  }

  private label(position: Vector, text: string, style: Style): void {
    const { x, y } = this.view.dotAt(position);
    this.sky.text(Math.floor(x / DOTS_ACROSS) - (text.length >> 1), Math.floor(y / DOTS_DOWN), text, style);
  }
}
