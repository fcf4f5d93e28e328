// playmark:file-if !crush
import { EMPTY, isSymbol, put, squaresOf, type Board, type Square } from '../engine/board';

/** Squares as steps from the one being tried. */
type Shape = Square[];

/** One trip over the board, taking the first of the shapes that fits at each square. */
interface Sweep {
  readonly upwards: boolean;
  readonly shapes: Shape[];
}

function straight(length: number): Sweep[] {
  const steps = Array.from({ length }, (_, step) => step);
  return [
    { upwards: true, shapes: [steps.map((step) => [0, step])] },
    { upwards: true, shapes: [steps.map((step) => [-step, 0])] },
  ];
}

function bent(): Sweep {
  const arms = [
    [-2, -1],
    [-1, 1],
    [1, 2],
  ];
  const shapes = arms.flatMap((across) =>
    arms
      .filter((down) => across !== arms[1] || down !== arms[1])
      .map((down): Shape => [
        [0, 0],
        ...across.map((step): Square => [0, step]),
        ...down.map((step): Square => [step, 0]),
      ]),
  );
  return { upwards: false, shapes };
}

/** Makes one pass of rule 9: empties the groups, and returns them in the order found. */
export function crush(board: Board): Square[][] {
  const groups: Square[][] = [];
  const downwards = squaresOf(board);
  const fromBottom = [...downwards].sort((one, other) => other[0] - one[0]);
  for (const { upwards, shapes } of [...straight(5), bent(), ...straight(4), ...straight(3)]) {
    for (const [row, col] of upwards ? fromBottom : downwards) {
      const symbol = board[row][col];
      if (!isSymbol(symbol)) continue;
      const shape = shapes.find((steps) =>
        steps.every(([down, across]) => board[row + down]?.[col + across] === symbol),
      );
      if (shape === undefined) continue;
      const group = shape.map(([down, across]): Square => [row + down, col + across]);
      for (const square of group) put(board, square, EMPTY);
      groups.push(group);
    }
  }
  return groups;
}
