import { fixedSetup, randomSetup, readDirection } from '../src/sheepdog';
import { toPair } from './yard';

/** Repeatable numbers from 0 up to 1. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

test('the standard field has the dog in a corner and five sheep', () => {
  const setup = fixedSetup();
  expect(toPair(setup.dog)).toEqual([7, 0]);
  expect(setup.sheep).toHaveLength(5);
});

test('a random field has grass all round the pen, and no sheep near the dog', () => {
  const random = seeded(2026);
  for (let count = 0; count < 12; count++) {
    const { rows, cols, pen, dog, sheep } = randomSetup(random);
    const margins = [pen.row, pen.col, rows - pen.row - pen.rows, cols - pen.col - pen.cols];
    expect(Math.min(...margins)).toBeGreaterThanOrEqual(1);
    const gaps = sheep.map(({ row, col }) => Math.abs(row - dog.row) + Math.abs(col - dog.col));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(3);
  }
});

test.each([
  ['a', 'left'],
  [' S ', 'down'],
  ['', undefined],
  ['dd', undefined],
])('the line "%s" means %s', (line, direction) => {
  expect(readDirection(line)).toBe(direction);
});
