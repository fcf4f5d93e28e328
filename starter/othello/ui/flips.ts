import { EMPTY } from './logic';
import type { Cell, Square } from './logic';
import type { Step } from './turn';

const FLIP_MS = 300;
/** Each disc starts to turn this long after the one before it in its line. */
const RIPPLE_MS = 70;

/** A disc as it is seen: `width` is 1 when it lies flat, and 0 when it stands on its edge. */
export interface Face {
  readonly cell: Cell;
  readonly width: number;
}

function startOfFlip({ last }: Step, { x, y }: Square): number | undefined {
  if (last === undefined || last.from.board[y - 1][x - 1] === EMPTY) return undefined;
  return RIPPLE_MS * Math.max(Math.abs(x - last.square.x), Math.abs(y - last.square.y));
}

/** How long the flips of the last move take. They are read from the two boards, so a wrong flip shows too. */
export function flipsLast(step: Step): number {
  const starts = step.board.flatMap((row, y) =>
    row.map((cell, x) =>
      cell === step.last?.from.board[y][x] ? 0 : (startOfFlip(step, { x: x + 1, y: y + 1 }) ?? 0),
    ),
  );
  return Math.max(...starts) + FLIP_MS;
}

/** How a square looks, `ms` after the last move was made. */
export function faceAt(step: Step, square: Square, ms: number): Face {
  const cell = step.board[square.y - 1][square.x - 1];
  const before = step.last?.from.board[square.y - 1][square.x - 1] ?? cell;
  const start = startOfFlip(step, square);
  if (before === cell || start === undefined) return { cell, width: 1 };
  const turned = Math.min(1, Math.max(0, (ms - start) / FLIP_MS));
  return { cell: turned < 0.5 ? before : cell, width: Math.abs(Math.cos(Math.PI * turned)) };
}
