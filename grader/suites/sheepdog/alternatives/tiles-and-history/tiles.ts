import type { Colour, Setup, Square } from './types';

/** In this design there are no animal objects. The ground is a grid of tiles, each of which knows its own rules. */
export abstract class Tile {
  abstract admits(animal: 'dog' | 'sheep', isTaken: boolean): boolean;
  abstract symbol(hasSheep: boolean): string;
  abstract colour(): Colour;

  holdsSheep(): boolean {
    return false;
  }

  /** Fleeing sheep prefer tiles with more appeal. */
  appeal(): number {
    return 1;
  }
}

class Grass extends Tile {
  admits(_animal: 'dog' | 'sheep', isTaken: boolean): boolean {
    return !isTaken;
  }

  symbol(hasSheep: boolean): string {
    return hasSheep ? 'S' : '-';
  }

  colour(): Colour {
    return 'lightgreen';
  }
}

class Verge extends Grass {
  override appeal(): number {
    return 0;
  }
}

class Fold extends Tile {
  admits(animal: 'dog' | 'sheep'): boolean {
    return animal === 'sheep';
  }

  symbol(hasSheep: boolean): string {
    return hasSheep ? 'X' : 'P';
  }

  colour(): Colour {
    return 'red';
  }

  override holdsSheep(): boolean {
    return true;
  }
}

/** A bush, or anything beyond the field. */
class Thicket extends Tile {
  admits(): boolean {
    return false;
  }

  symbol(): string {
    return 'B';
  }

  colour(): Colour {
    return 'darkgreen';
  }
}

export class Terrain {
  readonly #tiles: Tile[][];

  constructor({ rows, cols, pen, bushes }: Setup) {
    this.#tiles = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) =>
        row % (rows - 1) === 0 || col % (cols - 1) === 0 ? new Verge() : new Grass(),
      ),
    );
    for (const line of this.#tiles.slice(pen.row, pen.row + pen.rows)) {
      line.fill(new Fold(), pen.col, pen.col + pen.cols);
    }
    for (const { row, col } of bushes) this.#tiles[row][col] = new Thicket();
  }

  at({ row, col }: Square): Tile {
    return this.#tiles[row]?.[col] ?? new Thicket();
  }

  map<Result>(visit: (tile: Tile, square: Square) => Result): Result[][] {
    return this.#tiles.map((line, row) => line.map((tile, col) => visit(tile, { row, col })));
  }
}
