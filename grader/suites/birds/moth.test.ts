import { moth } from '../../../solution/birds/src/rules/moth';
import {
  apart,
  at,
  changesNothing,
  fly,
  gap,
  type Moment,
  polar,
  radians,
  speedOf,
  turnBetween,
} from './test-flight';

const toLamp = ({ position, quarry }: Moment) => at(quarry.x - position.x, quarry.y - position.y);

function flight(angle: number, steps: number, start = apart(100), speed = 1) {
  return fly({ rule: moth, isPointer: true, start, speed, settings: { angle }, steps, within: 10 });
}

describe('moth', () => {
  test('rules 10 and 12: flies at full speed with the lamp at the angle, always on one side, and changes nothing', () => {
    const turns = [0, 80, 170, 260, 350].map((bearing) => {
      const { x, y } = polar(bearing, 70);
      const start = { ...apart(0, at(0, 0), polar(3 * bearing, 3)), quarry: at(500 + x, 500 + y) };
      const { velocity } = flight(40, 1, start, 3)[1];
      expect(speedOf(velocity)).toBeCloseTo(3, 6);
      return turnBetween(toLamp(start), velocity);
    });
    expect(turns).toEqual(Array(5).fill(expect.closeTo(turns[0] < 0 ? -40 : 40, 6)));
    expect(changesNothing(moth, { angle: 40 })).toBe(true);
  });

  test.each([0, 30, 60])(
    'rule 12: at %i degrees, the path from 100 to 10 matches the closed forms',
    (angle) => {
      const path = flight(angle, 200);
      const length = 90 / Math.cos(radians(angle));
      expect(Math.abs(path.length - 1 - length)).toBeLessThanOrEqual(0.05 * length);

      const swept = path
        .slice(1)
        .reduce((sum, now, step) => sum + turnBetween(toLamp(path[step]), toLamp(now)), 0);
      const end = path[path.length - 1];
      const expected = Math.tan(radians(angle)) * Math.log(100 / gap(end.position, end.quarry));
      expect(Math.abs(Math.abs(radians(swept)) - expected)).toBeLessThanOrEqual(0.05 * expected + 1e-6);
    },
  );

  test('rule 12: circles the lamp at 90 degrees, and leaves it at 120', () => {
    const [circling, leaving] = [90, 120].map((angle) => flight(angle, 50)[50]);
    expect(gap(circling.position, circling.quarry)).toBeCloseTo(100, 0);
    expect(gap(leaving.position, leaving.quarry)).toBeCloseTo(125, 0);
  });
});
