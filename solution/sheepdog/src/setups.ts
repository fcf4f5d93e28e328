import type { Dice } from './dice';
import type { Position } from './position';
import { Rectangle } from './rectangle';
import type { Area, Setup } from './types';

const ROWS = { least: 8, most: 10 };
const COLS = { least: 8, most: 12 };
const PEN_SIDE = { least: 2, most: 4 };
const SHEEP = { least: 3, most: 7 };
const MOST_BUSHES = 4;
/** No sheep starts nearer to the dog than this many steps. */
const HEAD_START = 3;

/** Rule 2. */
export function standardSetup(): Setup {
  return {
    rows: 8,
    cols: 8,
    pen: { row: 1, col: 4, rows: 2, cols: 3 },
    dog: { row: 7, col: 0 },
    sheep: [
      { row: 1, col: 1 },
      { row: 3, col: 2 },
      { row: 4, col: 5 },
      { row: 5, col: 3 },
      { row: 6, col: 6 },
    ],
    bushes: [],
  };
}

/** Rule 15. Each thing is drawn from the squares still allowed, so no set-up is ever thrown away. */
export class SetupPlanner {
  constructor(private readonly dice: Dice) {}

  plan(): Setup {
    const rows = this.dice.between(ROWS.least, ROWS.most);
    const cols = this.dice.between(COLS.least, COLS.most);
    const ground = new Rectangle({ row: 0, col: 0, rows, cols });
    const pen = new Rectangle(this.placePen(rows, cols));
    const bushes = this.plantBushes(ground, pen);

    const grass = ground
      .positions()
      .filter((square) => !pen.contains(square) && !bushes.some((bush) => bush.equals(square)));
    const [dog] = this.dice.draw(1, grass);
    const pasture = grass.filter((square) => square.stepsTo(dog) >= HEAD_START);
    const sheep = this.dice.draw(this.dice.between(SHEEP.least, SHEEP.most), pasture);

    return {
      rows,
      cols,
      pen: pen.toArea(),
      dog: dog.toSquare(),
      sheep: sheep.map((square) => square.toSquare()),
      bushes: bushes.map((square) => square.toSquare()),
    };
  }

  /** Leaves grass on every side, so that the dog can run right round the pen. */
  private placePen(fieldRows: number, fieldCols: number): Area {
    const rows = this.dice.between(PEN_SIDE.least, PEN_SIDE.most);
    const cols = this.dice.between(PEN_SIDE.least, PEN_SIDE.most);
    const row = this.dice.between(1, fieldRows - rows - 1);
    const col = this.dice.between(1, fieldCols - cols - 1);
    return { row, col, rows, cols };
  }

  /** Keeps every bush clear of the edge, the pen and the others, so that nothing is walled in. */
  private plantBushes(ground: Rectangle, pen: Rectangle): Position[] {
    const roundPen = pen.grownBy(1);
    const sites = ground
      .grownBy(-1)
      .positions()
      .filter((square) => !roundPen.contains(square));

    const bushes: Position[] = [];
    for (const site of this.dice.draw(this.dice.between(0, MOST_BUSHES), sites)) {
      if (bushes.every((bush) => bush.stepsTo(site) > 2)) bushes.push(site);
    }
    return bushes;
  }
}
