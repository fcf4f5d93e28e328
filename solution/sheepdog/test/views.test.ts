import { createGraphicalView, createTextView, renderText } from '../src/sheepdog';
import type { Shape, Snapshot } from '../src/types';
import { yard } from './yard';

const midGame = (): Snapshot => ({
  ...yard(
    [2, 0],
    [
      [2, 4],
      [2, 7],
    ],
    [[2, 2]],
  ),
  moves: 8,
  won: false,
});

describe('the text view', () => {
  test('draws each kind of square, and the count', () => {
    const shown: string[] = [];
    createTextView((text) => shown.push(text)).update(midGame());
    expect(shown).toHaveLength(1);
    expect(shown[0].split('\n')[2].trimEnd()).toBe('D - B - S - P X - -');
    expect(shown[0]).toMatch(/Moves: 8/i);
    expect(shown[0]).not.toMatch(/You win/i);
  });

  test('announces a win and offers a restart', () => {
    const text = renderText({ ...yard([2, 5], [[2, 6]]), moves: 1, won: true });
    expect(text).toMatch(/You win/i);
    expect(text).toMatch(/restart/i);
  });
});

describe('the graphical view', () => {
  /** The colour of the last shape whose box holds the centre of a square. */
  function colourAt(shapes: readonly Shape[], row: number, col: number) {
    const holdsCentre = ({ x, y, width, height }: Shape) =>
      x <= col + 0.5 && col + 0.5 <= x + width && y <= row + 0.5 && row + 0.5 <= y + height;
    return shapes.findLast(holdsCentre)?.colour;
  }

  test('paints each kind of square in its colour', () => {
    let picture: readonly Shape[] = [];
    createGraphicalView((shapes) => (picture = shapes)).update(midGame());
    const colours = [0, 1, 2, 4, 6, 7].map((col) => colourAt(picture, 2, col));
    expect(colours).toEqual(['black', 'lightgreen', 'darkgreen', 'white', 'red', 'white']);
  });
});
