import { BUSH, DOG, SHEEP } from './figures';
import type { Area, Colour, Observer, Shape, Snapshot } from './types';

/** The thickness of the rail round the pen, in squares. */
const RAIL = 0.08;

/** Shows a game as shapes (rule 20). */
export class GraphicalView implements Observer {
  constructor(private readonly paint: (shapes: readonly Shape[]) => void) {}

  update(snapshot: Snapshot): void {
    const ground = { row: 0, col: 0, rows: snapshot.rows, cols: snapshot.cols };
    // From the back to the front, since later shapes cover earlier ones.
    this.paint([
      block(ground, 'lightgreen', 0),
      block(snapshot.pen, 'darkred', 0),
      block(snapshot.pen, 'red', RAIL),
      ...snapshot.bushes.flatMap((bush, index) => BUSH.at(bush, `bush ${index}`)),
      ...snapshot.sheep.flatMap((sheep, index) => SHEEP.at(sheep, `sheep ${index}`)),
      ...DOG.at(snapshot.dog, 'dog'),
    ]);
  }
}

function block(area: Area, colour: Colour, inset: number): Shape {
  return {
    kind: 'rectangle',
    x: area.col + inset,
    y: area.row + inset,
    width: area.cols - 2 * inset,
    height: area.rows - 2 * inset,
    colour,
  };
}
