import { Animal } from './animal';
import { Position } from './position';
import { Rectangle } from './rectangle';
import type { Setup } from './types';

/** The ground and the animals on it. It knows where everything is, and which squares are open to whom. */
export class Field {
  readonly dog: Animal;
  private readonly sheep: readonly Animal[];
  private readonly ground: Rectangle;
  private readonly pen: Rectangle;
  private readonly bushes: readonly Position[];

  constructor(setup: Setup) {
    this.dog = new Animal(setup.dog);
    this.sheep = setup.sheep.map((square) => new Animal(square));
    this.ground = new Rectangle({ row: 0, col: 0, rows: setup.rows, cols: setup.cols });
    this.pen = new Rectangle(setup.pen);
    this.bushes = setup.bushes.map((square) => Position.of(square));
  }

  /** The sheep outside the pen, in the order of the set-up. */
  looseSheep(): Animal[] {
    return this.sheep.filter((sheep) => !this.isPen(sheep.position));
  }

  isPen(position: Position): boolean {
    return this.pen.contains(position);
  }

  /** Whether this is grass in the outermost rows or columns. */
  isEdge(position: Position): boolean {
    return !this.ground.grownBy(-1).contains(position) && !this.isPen(position);
  }

  isFreeGrass(position: Position): boolean {
    return this.ground.contains(position) && !this.isPen(position) && !this.isOccupied(position);
  }

  /** The pen always has room, however many sheep are in it. */
  isOpenToSheep(position: Position): boolean {
    return this.isPen(position) || this.isFreeGrass(position);
  }

  /** Where everything is now, as a fresh copy. */
  layout(): Setup {
    const { rows, cols } = this.ground.toArea();
    return {
      rows,
      cols,
      pen: this.pen.toArea(),
      dog: this.dog.position.toSquare(),
      sheep: this.sheep.map((sheep) => sheep.position.toSquare()),
      bushes: this.bushes.map((bush) => bush.toSquare()),
    };
  }

  private isOccupied(position: Position): boolean {
    return (
      this.dog.position.equals(position) ||
      this.sheep.some((sheep) => sheep.position.equals(position)) ||
      this.bushes.some((bush) => bush.equals(position))
    );
  }
}
