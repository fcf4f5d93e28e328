import type { Direction, Game, Setup, Snapshot, Square } from '../../../../solution/sheepdog/src/types';

const KEYS: Readonly<Record<string, Direction>> = { w: 'up', a: 'left', s: 'down', d: 'right' };

/**
 * Reads a picture in the spec's symbols. Sheep are listed in reading order,
 * unless they are drawn as digits, which give their order.
 */
export function field(...lines: string[]): Setup {
  const cells = lines.flatMap((line, row) => line.split(' ').map((symbol, col) => ({ symbol, row, col })));
  const where = (symbols: string): Square[] =>
    cells.filter(({ symbol }) => symbols.includes(symbol)).map(({ row, col }) => ({ row, col }));
  const pen = where('PX');
  const [first, last] = [pen[0], pen[pen.length - 1]];
  return {
    rows: lines.length,
    cols: cells.length / lines.length,
    pen: { ...first, rows: last.row - first.row + 1, cols: last.col - first.col + 1 },
    dog: where('D')[0],
    sheep: ['SX', '1', '2', '3', '4'].flatMap(where),
    bushes: where('B'),
  };
}

export const STANDARD_LINES: readonly string[] = [
  '- - - - - - - -',
  '- S - - P P P -',
  '- - - - P P P -',
  '- - S - - - - -',
  '- - - - - S - -',
  '- - - S - - - -',
  '- - - - - - S -',
  'D - - - - - - -',
];

export const standardField = (): Setup => field(...STANDARD_LINES);

/** A field of 9 by 9 whose pen, in rows 1 and 2 and columns 6 and 7, is out of the way. */
export function meadow(dog: Square, ...sheep: Square[]): Setup {
  return { rows: 9, cols: 9, pen: { row: 1, col: 6, rows: 2, cols: 2 }, dog, sheep, bushes: [] };
}

export const at = (row: number, col: number): Square => ({ row, col });

export function moment(setup: Setup, moves = 0, won = false): Snapshot {
  return { ...setup, moves, won };
}

/** Makes a move for each of the letters w, a, s and d, and returns what each move returned. */
export function press(game: Game, keys: string): boolean[] {
  return [...keys].map((key) => game.move(KEYS[key]));
}

// These copy just the promised properties, so a design may use its own classes, getters or extra fields.

export const copySquare = (square: Square): Square => at(square.row, square.col);

export function copySetup(setup: Setup): Setup {
  const { row, col, rows, cols } = setup.pen;
  return {
    rows: setup.rows,
    cols: setup.cols,
    pen: { row, col, rows, cols },
    dog: copySquare(setup.dog),
    sheep: Array.from(setup.sheep, copySquare),
    bushes: Array.from(setup.bushes, copySquare),
  };
}

export const copySnapshot = (snapshot: Snapshot): Snapshot =>
  moment(copySetup(snapshot), snapshot.moves, snapshot.won);

export const dogIn = (game: Game): Square => copySquare(game.snapshot().dog);
export const sheepIn = (game: Game): Square[] => Array.from(game.snapshot().sheep, copySquare);

/** Rule 7: line ends and spaces at the end of a line do not matter. */
export const linesOf = (text: string): string[] => text.split('\n').map((line) => line.trimEnd());
