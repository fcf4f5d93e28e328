import {
  add,
  fromHeading,
  headingOf,
  lengthOf,
  limit,
  scale,
  subtract,
  turnTowards,
} from '../../../solution/birds/src/vector';
import { at, near } from './test-flight';

const closeTo = (values: number[]) => values.map((value) => expect.closeTo(value, 6));

describe('vectors', () => {
  test('rule 1: add sums both parts, and changes neither vector', () => {
    const [a, b] = [at(1, -2), at(0.5, 7)];
    expect([add(a, b), a, b]).toEqual([near(1.5, 5), at(1, -2), at(0.5, 7)]);
  });

  test('rule 1: subtract takes the second from the first, and changes neither', () => {
    const [a, b] = [at(1, -2), at(4, 7)];
    expect([subtract(a, b), a, b]).toEqual([near(-3, -9), at(1, -2), at(4, 7)]);
  });

  test('rule 1: scale multiplies both parts, and leaves the vector as it was', () => {
    const vector = at(3, -4);
    expect([scale(vector, -0.5), scale(vector, 0), vector]).toEqual([near(-1.5, 2), near(0, 0), at(3, -4)]);
  });

  test('rule 1: lengthOf measures in a straight line', () => {
    expect([at(-5, 12), at(0, -2), at(0, 0)].map((vector) => lengthOf(vector))).toEqual(closeTo([13, 2, 0]));
  });

  test('rule 1: limit shortens a long vector and keeps its direction', () => {
    const vector = at(-6, 8);
    expect([limit(vector, 5), limit(vector, 9), vector]).toEqual([near(-3, 4), near(-5.4, 7.2), at(-6, 8)]);
  });

  test('rule 1: limit lengthens nothing, and copes with a length of zero', () => {
    const results = [limit(at(1, 1), 5), limit(at(0, 0), 5), limit(at(0, 0), 0), limit(at(3, 4), 0)];
    expect(results).toEqual([near(1, 1), near(0, 0), near(0, 0), near(0, 0)]);
  });

  test('rule 2: headingOf goes from 0 up to 360, clockwise on the screen', () => {
    const vectors = [
      at(3, 0),
      at(2, 2),
      at(0, 1),
      at(-1, 1),
      at(-4, 0),
      at(-1, -1),
      at(0, -1),
      at(5, -5),
      at(0, 0),
    ];
    expect(vectors.map((vector) => headingOf(vector))).toEqual(
      closeTo([0, 45, 90, 135, 180, 225, 270, 315, 0]),
    );
  });

  test('rule 2: fromHeading takes any number of degrees', () => {
    const vectors = [0, 90, 210, -90, 420].map((heading) => fromHeading(heading, 2));
    expect(vectors).toEqual([
      near(2, 0),
      near(0, 2),
      near(-Math.sqrt(3), -1),
      near(0, -2),
      near(1, Math.sqrt(3)),
    ]);
  });

  test('rule 3: turnTowards turns either way by the limit, and never past what is wanted', () => {
    const turns = [
      turnTowards(90, 200, 10),
      turnTowards(90, 20, 10),
      turnTowards(90, 94, 10),
      turnTowards(90, 20, 0),
    ];
    expect(turns).toEqual(closeTo([100, 80, 94, 90]));
  });

  test('rule 3: turnTowards goes the short way round, across 0', () => {
    const turns = [turnTowards(355, 40, 10), turnTowards(5, 300, 10), turnTowards(350, 10, 90)];
    expect(turns).toEqual(closeTo([5, 355, 10]));
  });

  test('rule 3: turnTowards takes any headings, and turns one way or the other from dead astern', () => {
    expect([turnTowards(-90, 1000, 5), turnTowards(730, -700, 30)]).toEqual(closeTo([275, 20]));
    expect(Math.abs(turnTowards(90, 270, 10) - 90)).toBeCloseTo(10, 6);
  });
});
