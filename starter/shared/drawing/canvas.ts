import type { Colour, Style } from './style';
import { oneCell, wrap } from './text';

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Cell {
  character: string;
  style: Style;
  background?: Colour;
  target?: string;
}

/** What the terminal can show. */
export interface Look {
  readonly colour: boolean;
  readonly unicode: boolean;
}

/** A grid of character cells, with (0, 0) at the top left. Whatever falls outside is clipped. */
export class Canvas implements Look {
  readonly colour: boolean;
  readonly unicode: boolean;

  private constructor(
    readonly width: number,
    readonly height: number,
    look: Look,
    private readonly find: (x: number, y: number) => Cell | undefined,
  ) {
    this.colour = look.colour;
    this.unicode = look.unicode;
  }

  static blank(width: number, height: number, look: Look = { colour: true, unicode: true }): Canvas {
    const cells: Cell[] = [];
    const style = {};
    while (cells.length < width * height) cells.push({ character: ' ', style, background: undefined });
    return new Canvas(width, height, look, (x, y) => cells[y * width + x]);
  }

  get bounds(): Rect {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  cell(x: number, y: number): Cell | undefined {
    const inside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return inside ? this.find(x | 0, y | 0) : undefined;
  }

  /** A part of this canvas, with coordinates of its own. */
  region({ x, y, width, height }: Rect): Canvas {
    return new Canvas(width, height, this, (column, row) => this.cell(x + column, y + row));
  }

  /** A region of this size in the middle. */
  middle(width: number, height: number): Canvas {
    return this.region({ x: (this.width - width) >> 1, y: (this.height - height) >> 1, width, height });
  }

  put(x: number, y: number, character: string, style: Style = {}): void {
    const cell = this.cell(x, y);
    if (cell === undefined) return;
    cell.character = oneCell(character);
    cell.style = style;
    cell.background = style.bg ?? cell.background;
  }

  /** Writes one line, and returns the column after it. */
  text(x: number, y: number, text: string, style: Style = {}): number {
    let column = x;
    for (const character of text.normalize()) this.put(column++, y, character, style);
    return column;
  }

  centre(y: number, text: string, style: Style = {}): void {
    this.text((this.width - [...text].length) >> 1, y, text, style);
  }

  /** Writes wrapped text, and returns the row after it. */
  paragraph(x: number, y: number, width: number, text: string, style: Style = {}): number {
    const lines = wrap(text, width);
    lines.forEach((line, index) => this.text(x, y + index, line, style));
    return y + lines.length;
  }

  fill(rect: Rect, style: Style, character = ' '): void {
    this.forEach(rect, (x, y) => this.put(x, y, character, style));
  }

  /** Draws a border just inside the rectangle, and returns the region within it. */
  box(rect: Rect, style: Style = {}, title?: string): Canvas {
    const area = this.region(rect);
    const span = Math.max(0, rect.width - 2);
    area.fill(area.bounds, style);
    area.text(0, 0, `╭${'─'.repeat(span)}╮`, style);
    for (let y = 1; y < rect.height - 1; y++) area.text(0, y, `│${' '.repeat(span)}│`, style);
    area.text(0, rect.height - 1, `╰${'─'.repeat(span)}╯`, style);
    if (title !== undefined) area.text(2, 0, ` ${title} `, { bold: true });
    return area.region({ x: 1, y: 1, width: span, height: rect.height - 2 });
  }

  /** Names an area, so that mouse events there carry the name as `target`. `undefined` covers those beneath. */
  hotspot(rect: Rect, target: string | undefined): void {
    this.forEach(rect, (x, y) => {
      const cell = this.cell(x, y);
      if (cell !== undefined) cell.target = target;
    });
  }

  /** The characters alone, a string for each row. */
  lines(): string[] {
    const rows = Array<string>(this.height).fill('');
    this.forEach(this.bounds, (x, y) => (rows[y] += this.cell(x, y)?.character ?? ' '));
    return rows.map((row) => row.trimEnd());
  }

  private forEach(rect: Rect, visit: (x: number, y: number) => void): void {
    const right = Math.min(this.width, rect.x + rect.width);
    const bottom = Math.min(this.height, rect.y + rect.height);
    for (let y = Math.max(0, rect.y); y < bottom; y++) {
      for (let x = Math.max(0, rect.x); x < right; x++) visit(x, y);
    }
  }
}
