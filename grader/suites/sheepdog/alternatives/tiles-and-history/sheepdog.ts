import { History } from './history';
import { Moment, steps } from './moment';
import { ShapeRenderer, TextRenderer } from './renderers';
import type { Direction, Game, Level, Observer, Setup, Shape, Snapshot, Square } from './types';

const numbered = (square: number): Square => ({ row: Math.floor(square / 8), col: square % 8 });

const STANDARD: Setup = Object.freeze({
  rows: 8,
  cols: 8,
  pen: { row: 1, col: 4, rows: 2, cols: 3 },
  dog: numbered(56),
  sheep: [9, 26, 37, 43, 54].map(numbered),
  bushes: [],
});

export function fixedSetup(): Setup {
  return STANDARD;
}

export function readDirection(line: string): Direction | undefined {
  const directions: Direction[] = ['up', 'left', 'down', 'right'];
  return directions.find((_, index) => new RegExp(`^\\s*${'wasd'[index]}\\s*$`, 'i').test(line));
}

export function createGame(setup: Setup, level: Level): Game {
  return new History(Moment.first(setup, level));
}

export function renderText(snapshot: Snapshot): string {
  return new TextRenderer().render(snapshot);
}

/** Throws squares until one fits, places the sheep before the dog, and plants no bushes. */
export function randomSetup(random: () => number): Setup {
  const downFrom = (most: number, least: number): number => most - Math.floor(random() * (most - least + 1));
  const [count, penRows, penCols] = [downFrom(6, 4), downFrom(3, 2), downFrom(3, 2)];
  const [cols, rows] = [downFrom(12, 8), downFrom(10, 8)];
  const pen = {
    row: downFrom(rows - penRows - 1, 1),
    col: downFrom(cols - penCols - 1, 1),
    rows: penRows,
    cols: penCols,
  };

  const sheep: Square[] = [];
  const place = (room: number): Square => {
    const square = { row: downFrom(rows - 1, 0), col: downFrom(cols - 1, 0) };
    const [down, across] = [square.row - pen.row, square.col - pen.col];
    const isPen = down >= 0 && down < pen.rows && across >= 0 && across < pen.cols;
    return isPen || sheep.some((other) => steps(other, square) < room) ? place(room) : square;
  };
  while (sheep.length < count) sheep.push(place(1));
  return { rows, cols, pen, dog: place(3), sheep, bushes: [] };
}

export function createTextView(show: (text: string) => void): Observer {
  return new TextRenderer().feeding(show);
}

export function createGraphicalView(paint: (shapes: readonly Shape[]) => void): Observer {
  return new ShapeRenderer().feeding(paint);
}
