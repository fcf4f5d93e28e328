import { steps } from './moment';
import { Terrain, type Tile } from './tiles';
import type { Observer, Shape, Snapshot, Square } from './types';

/** Both views walk the tiles in the same way, and differ in what they make of each. */
abstract class Renderer<Cell, Output> {
  render(snapshot: Snapshot): Output {
    const cells = new Terrain(snapshot).map((tile, square) => {
      const isHere = (other: Square): boolean => steps(other, square) === 0;
      return this.cell(tile, isHere(snapshot.dog), snapshot.sheep.some(isHere), square);
    });
    return this.join(cells, snapshot);
  }

  feeding(sink: (output: Output) => void): Observer {
    return { update: (snapshot) => sink(this.render(snapshot)) };
  }

  protected abstract cell(tile: Tile, hasDog: boolean, hasSheep: boolean, square: Square): Cell;
  protected abstract join(cells: Cell[][], snapshot: Snapshot): Output;
}

export class TextRenderer extends Renderer<string, string> {
  protected cell(tile: Tile, hasDog: boolean, hasSheep: boolean): string {
    return `${hasDog ? 'D' : tile.symbol(hasSheep)} `;
  }

  protected join(cells: string[][], { moves, won }: Snapshot): string {
    const status = `[${won ? 'YOU WIN' : 'Herding'}] moves: ${moves} (R = Restart)`;
    return [...cells.map((line) => line.join('')), status, ''].join('\r\n');
  }
}

export class ShapeRenderer extends Renderer<Shape[], Shape[]> {
  protected cell(tile: Tile, hasDog: boolean, hasSheep: boolean, { row, col }: Square): Shape[] {
    const ground: Shape = { kind: 'rectangle', x: col, y: row, width: 1, height: 1, colour: tile.colour() };
    if (!hasDog && !hasSheep) return [ground];
    const colour = hasDog ? 'black' : 'white';
    return [ground, { kind: 'rectangle', x: col + 0.25, y: row + 0.25, width: 0.5, height: 0.5, colour }];
  }

  protected join(cells: Shape[][][]): Shape[] {
    return cells.flat(2);
  }
}
