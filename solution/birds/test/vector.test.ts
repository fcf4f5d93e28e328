// Test strategy. Vectors: zero, along an axis, and with two different parts. Headings: each side of 0, and
// outside 0 to 360. Limits: not reached, and reached from each side.
import { add, fromHeading, headingOf, lengthOf, limit, scale, subtract, turnTowards } from '../src/vector';
import { near } from './scenery';

test('add, subtract and scale work on each part', () => {
  expect(add({ x: 1, y: 20 }, { x: 3, y: -5 })).toMatchObject(near(4, 15));
  expect(subtract({ x: 1, y: 20 }, { x: 3, y: -5 })).toMatchObject(near(-2, 25));
  expect(scale({ x: 1, y: 20 }, -2)).toMatchObject(near(-2, -40));
});

test('add leaves its arguments as they were', () => {
  const a = { x: 1, y: 2 };
  add(a, a);
  expect(a).toEqual({ x: 1, y: 2 });
});

test('lengthOf is never negative', () => {
  expect(lengthOf({ x: -8, y: -15 })).toBeCloseTo(17);
});

describe('limit', () => {
  test('keeps the direction of a vector that it shortens', () => {
    expect(limit({ x: 30, y: -40 }, 10)).toMatchObject(near(6, -8));
  });

  test('leaves a short vector, or a zero one, alone', () => {
    expect(limit({ x: 3, y: -4 }, 10)).toMatchObject(near(3, -4));
    expect(limit({ x: 0, y: 0 }, 10)).toMatchObject(near(0, 0));
  });
});

describe('headings', () => {
  test.each([
    [0, 0, 0],
    [1, 1, 45],
    [-1, 1, 135],
    [-1, -1, 225],
    [0, -1, 270],
  ])('(%i, %i) points at %i degrees', (x, y, heading) => {
    expect(headingOf({ x, y })).toBeCloseTo(heading);
  });

  test('fromHeading takes a negative heading', () => {
    expect(fromHeading(-30, 4)).toMatchObject(near(2 * Math.sqrt(3), -2));
  });
});

test.each([
  [100, 50, 20, 80],
  [100, 105, 20, 105],
  [350, 60, 20, 10],
  [10, 280, 20, 350],
  [-20, 700, 20, 340],
])('turnTowards(%i, %i, %i) is %i', (heading, wanted, most, result) => {
  expect(turnTowards(heading, wanted, most)).toBeCloseTo(result);
});
