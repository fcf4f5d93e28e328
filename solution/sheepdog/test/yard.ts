import { createGame } from '../src/sheepdog';
import type { Direction, Game, Level, Setup, Square } from '../src/types';

/** A row and a column, which is shorter to write and to read than a Square. */
export type Pair = [number, number];

const toSquare = ([row, col]: Pair): Square => ({ row, col });
export const toPair = (square: Square): Pair => [square.row, square.col];

/** A field of 7 by 10, with the pen in rows 2 and 3 and columns 6 and 7. */
export function yard(dog: Pair, sheep: Pair[], bushes: Pair[] = []): Setup {
  return {
    rows: 7,
    cols: 10,
    pen: { row: 2, col: 6, rows: 2, cols: 2 },
    dog: toSquare(dog),
    sheep: sheep.map(toSquare),
    bushes: bushes.map(toSquare),
  };
}

export function played(setup: Setup, level: Level, ...moves: Direction[]): Game {
  const game = createGame(setup, level);
  for (const move of moves) game.move(move);
  return game;
}

export const sheepOf = (game: Game): Pair[] => game.snapshot().sheep.map(toPair);
