import { finePixels, pixels, type Canvas, type Colour, type Style } from '../../shared';
import type { Bird, Obstacle, Vector } from '../src/sky';
import { Dots, type Ink } from './dots';
import type { Flight } from './flight';
import { clamp, offset } from './geometry';
import { drawScenery } from './scenery';
import { BUSH, BUSH_INKS, LAMP, LAMP_INKS, WINGS, type Figure } from './sprites';
import { DOTS_ACROSS, DOTS_DOWN, type Viewport } from './viewport';

const FEATHER: Ink = { style: { fg: '#ffffff', bold: true }, ascii: '*' };
const GLOW: Ink = { style: { fg: '#ffd700' }, ascii: ' ' };
const STEPS_A_WINGBEAT = 6;
/** The fewest cells of sky that each bird of a flock needs, for each size of WINGS. With less, it is three dots. */
const ROOM_FOR_WINGS = [150, 40];
const BALLOON_STRIPES: readonly Colour[] = ['#d70000', '#ff8700', '#8700af', '#008787', '#d7005f'];

/** Paints one frame of a flight. */
export class SkyPainter {
  /** @param sky Is the region of the canvas that `view.cells` names. */
  constructor(
    private readonly sky: Canvas,
    private readonly view: Viewport,
    private readonly flight: Flight,
  ) {}

  paint(hasTrails: boolean): void {
    const { flight } = this;
    const { hasLamp, scenery } = flight.show;
    const props = flight.round.props?.() ?? [];
    drawScenery(this.sky, scenery);

    const dots = new Dots(this.sky);
    if (hasTrails) this.trails(dots);
    if (hasLamp) this.ring(dots, flight.pointer, 16, GLOW);
    for (const { kind, position, size } of props)
      if (kind === 'burst') this.ring(dots, position, size, FEATHER);
    dots.paint();

    flight.world.obstacles.forEach((obstacle, index) => this.balloon(obstacle, index));
    for (const { kind, position, size } of props) if (kind === 'bush') this.bush(position, size);
    if (hasLamp) this.lamp(flight.pointer);
    else if (flight.isPointerUsed) this.label(flight.pointer, '+', { fg: '#d70000', bold: true });
    const specks = new Dots(this.sky);
    for (const bird of flight.birds) {
      const { figure, colour } = flight.partOf(bird.id).role;
      if (figure === undefined) this.wings(bird, colour, specks);
    }
    specks.paint();
    // Bird 0 leads or hunts, so it is drawn last, on top.
    for (const bird of flight.birds.toReversed()) {
      const { figure, colour } = flight.partOf(bird.id).role;
      if (figure !== undefined) this.figure(bird, figure, colour);
    }
  }

  private trails(dots: Dots): void {
    this.flight.history.forEach((birds, age) => {
      for (const { id, position } of birds) {
        const { trail, colour } = this.flight.partOf(id).role;
        if (age < trail) dots.plot(this.view.dotAt(position), { style: { fg: colour }, ascii: '.' });
      }
    });
  }

  private ring(dots: Dots, centre: Vector, radius: number, ink: Ink): void {
    const count = Math.ceil(1.5 * radius);
    for (let index = 0; index < count; index++) {
      dots.plot(this.view.dotAt(offset(centre, (2 * Math.PI * index) / count, radius)), ink);
    }
  }

  /** One bird of a flock. The more crowded the sky, the smaller it is. */
  private wings({ id, position, velocity }: Bird, colour: Colour, specks: Dots): void {
    if (!this.sky.unicode) {
      const heading = Math.round(Math.atan2(velocity.y, velocity.x) / (Math.PI / 2));
      return this.label(position, '>v<^'[heading & 3], { fg: colour, bold: true });
    }
    const room = (this.sky.width * this.sky.height) / this.flight.birds.length;
    const frames = WINGS.find((_, size) => room >= ROOM_FOR_WINGS[size]);
    const { x, y } = this.view.dotAt(position);
    if (frames === undefined) {
      const ink = { style: { fg: colour, bold: true }, ascii: 'v' };
      return [-1, 0, 1].forEach((side) => specks.plot({ x: x + side, y: y - Math.abs(side) }, ink));
    }
    const rows = this.frameOf(frames, id);
    finePixels(this.sky, x - (rows[0].length >> 1), (y >> 1) - (rows.length >> 1), rows, colour);
  }

  private figure({ id, position, velocity }: Bird, { frames, inks, text }: Figure, colour: Colour): void {
    if (!this.hasPictures) return this.label(position, text, { fg: colour, bold: true });
    const rows = this.frameOf(frames, id);
    // At the edge of the sky it is moved in a little, or half of it would be cut off.
    const { width, height } = this.flight.world;
    const [across, down] = [rows[0].length, rows.length].map((size) => size / this.view.dotsPerUnit);
    const centre = {
      x: clamp(position.x, across, width - across),
      y: clamp(position.y, down, height - down),
    };
    this.picture(centre, velocity.x < 0 ? rows.map((row) => [...row].reverse().join('')) : rows, inks);
  }

  private frameOf(frames: Figure['frames'], id: number): readonly string[] {
    return frames[Math.floor(this.flight.steps / STEPS_A_WINGBEAT + 0.4 * id) % frames.length];
  }

  private bush(position: Vector, berries: number): void {
    if (!this.hasPictures) {
      const style = { fg: BUSH_INKS.g, bold: true };
      return ['.%%%.', `%(${berries})%`].forEach((row, y) => this.label(position, row, style, y - 1));
    }
    const rows = BUSH.map((row) => row.replace(/\d/g, (place) => (Number(place) <= berries ? 'b' : 'g')));
    this.picture(position, rows, BUSH_INKS);
  }

  private lamp(position: Vector): void {
    if (this.hasPictures) this.picture(position, LAMP, LAMP_INKS);
    else this.label(position, '*', { fg: LAMP_INKS.y, bold: true, inverse: true });
  }

  /** The balloon fills the obstacle's circle. Its basket is only for show. */
  private balloon({ centre, radius }: Obstacle, index: number): void {
    const size = Math.max(3, Math.round(radius * this.view.dotsPerUnit));
    const middle = (size - 1) / 2;
    const rows = Array.from({ length: size }, (_, y) => {
      const reach = Math.sqrt((size / 2) ** 2 - (y - middle) ** 2);
      const stripeAt = (x: number): string => 'swsws'[Math.floor(2.5 * (1 + (x - middle) / reach))] ?? '.';
      return Array.from({ length: size }, (_, x) => stripeAt(x)).join('');
    });
    const basket = ['r..r', '.bb.', '.bb.'].map((row) => '.'.repeat(Math.max(0, (size - 3) >> 1)) + row);
    const inks = {
      s: BALLOON_STRIPES[index % BALLOON_STRIPES.length],
      w: '#ffd75f',
      r: '#585858',
      b: '#875f00',
    } as const;
    // The blank rows keep the balloon, rather than the whole picture, at the centre.
    this.picture(centre, [...basket.map(() => ''), ...rows, ...basket], inks);
  }

  /** Small pictures need both colour and blocks to be told apart. */
  private get hasPictures(): boolean {
    return this.sky.colour && this.sky.unicode;
  }

  /** Draws square pixels round a point. A pixel is two dots each way. */
  private picture(centre: Vector, rows: readonly string[], inks: Figure['inks']): void {
    const { x, y } = this.view.dotAt(centre);
    const left = (x + 1 - Math.max(...rows.map((row) => row.length))) >> 1;
    const top = (y + 1 - rows.length) >> 1;
    pixels(this.sky, left, top >> 1, top % 2 === 0 ? rows : ['', ...rows], inks);
  }

  private label(position: Vector, text: string, style: Style, rowsDown = 0): void {
    const { x, y } = this.view.dotAt(position);
    const column = Math.floor(x / DOTS_ACROSS) - (text.length >> 1);
    this.sky.text(column, Math.floor(y / DOTS_DOWN) + rowsDown, text, style);
  }
}
