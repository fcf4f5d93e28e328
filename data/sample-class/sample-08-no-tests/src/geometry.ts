import type { Direction, Square } from './othello';

export function onBoard({ x, y }: Square): boolean {
  return [x, y].every((value) => 1 <= value && value <= 8);
}

/** The squares from the one after `from` to the edge. */
export function* ray(from: Square, { dx, dy }: Direction): Generator<Square> {
  for (let next = { x: from.x + dx, y: from.y + dy }; onBoard(next); next = { x: next.x + dx, y: next.y + dy }) {
    yield next;
  }
}

export function* directions(): Generator<Direction> {
  let heading = { dx: 1, dy: 0 };
  for (let eighth = 0; eighth < 8; eighth++) {
    yield heading;
    heading = { dx: Math.sign(heading.dx - heading.dy), dy: Math.sign(heading.dx + heading.dy) };
  }
}

export function* allSquares(): Generator<Square> {
  for (const leftmost of ray({ x: 1, y: 0 }, { dx: 0, dy: 1 })) {
    yield leftmost;
    yield* ray(leftmost, { dx: 1, dy: 0 });
  }
}
