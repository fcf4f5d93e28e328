import { Position } from './position';
import type { Area, Square } from './types';

/** A block of squares, such as the pen or the whole field. It never changes. */
export class Rectangle {
  private readonly area: Area;

  constructor(area: Area) {
    this.area = { ...area };
  }

  contains(square: Square): boolean {
    const { row, col, rows, cols } = this.area;
    return square.row >= row && square.row < row + rows && square.col >= col && square.col < col + cols;
  }

  /** This block with a border added on every side. A negative border shrinks it. */
  grownBy(border: number): Rectangle {
    const { row, col, rows, cols } = this.area;
    return new Rectangle({
      row: row - border,
      col: col - border,
      rows: rows + 2 * border,
      cols: cols + 2 * border,
    });
  }

  /** Every square, in reading order. */
  positions(): Position[] {
    const positions: Position[] = [];
    for (let down = 0; down < this.area.rows; down++) {
      for (let across = 0; across < this.area.cols; across++) {
        positions.push(new Position(this.area.row + down, this.area.col + across));
      }
    }
    return positions;
  }

  toArea(): Area {
    return { ...this.area };
  }
}
