import { fenceRound } from './fence';
import { BUSH, DOG, SHEEP, type Figure } from './figures';
import type { Area, Colour, Observer, Shape, Snapshot, Square } from './types';

/** Sheep that share a square are drawn at this size, this far from its middle. */
const HUDDLE = { scale: 0.6, radius: 0.36 };

/** Shows a game as shapes (rule 20). */
export class GraphicalView implements Observer {
  constructor(private readonly paint: (shapes: readonly Shape[]) => void) {}

  update(snapshot: Snapshot): void {
    const ground = { row: 0, col: 0, rows: snapshot.rows, cols: snapshot.cols };
    // From the back to the front, since later shapes cover earlier ones.
    this.paint([
      block(ground, 'lightgreen'),
      block(snapshot.pen, 'red'),
      ...fenceRound(snapshot.pen),
      ...snapshot.bushes.flatMap((bush, index) => BUSH.at(bush, `bush ${index}`)),
      ...snapshot.sheep.flatMap((sheep, index) =>
        sheepFigure(snapshot.sheep, index).at(sheep, `sheep ${index}`),
      ),
      ...DOG.at(snapshot.dog, 'dog'),
    ]);
  }
}

/** Penned sheep may share a square. The last of them keeps its middle, and the others stand round that one. */
function sheepFigure(flock: readonly Square[], index: number): Figure {
  const isHere = ({ row, col }: Square): boolean => row === flock[index].row && col === flock[index].col;
  const others = flock.filter(isHere).length - 1;
  const earlier = flock.slice(0, index).filter(isHere).length;
  if (others === 0) return SHEEP;
  if (earlier === others) return SHEEP.shrunk(HUDDLE.scale, 0, 0);
  const angle = 2 * Math.PI * (earlier / others - 1 / 8);
  return SHEEP.shrunk(HUDDLE.scale, HUDDLE.radius * Math.cos(angle), HUDDLE.radius * Math.sin(angle));
}

function block(area: Area, colour: Colour): Shape {
  return { kind: 'rectangle', x: area.col, y: area.row, width: area.cols, height: area.rows, colour };
}
