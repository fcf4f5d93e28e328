import { boids } from '../../../solution/birds/src/rules/boids';
import type { Settings, Vector } from '../../../solution/birds/src/sky';
import { at, birdAt, changesNothing, near, skyOf } from './test-flight';

const CALM = { sight: 20, space: 5, cohesion: 0, alignment: 0, separation: 0 };

/** The velocity of a bird of top speed 4 at (100, 100). Each other bird is [x, y, velocity x, velocity y]. */
function steer(settings: Settings, others: number[][], velocity = at(3, 0), position: Vector = at(100, 100)) {
  const birds = others.map(([x, y, dx = 3, dy = 0], id) => birdAt(at(x, y), at(dx, dy), { id, speed: 4 }));
  const bird = birdAt(position, velocity, { id: others.length, speed: 4 });
  return boids(bird, skyOf([...birds, bird], { width: 300, height: 200 }), { ...CALM, ...settings });
}

describe('boids', () => {
  test('rules 10 and 17: flies on with no bird in sight, and changes nothing', () => {
    const keen = { cohesion: 0.1, alignment: 0.1, separation: 0.1 };
    expect(
      steer(keen, [
        [100, 120, 0, 3],
        [130, 100, 0, 3],
      ]),
    ).toEqual(near(3, 0));
    expect(changesNothing(boids, { ...keen, sight: 40, space: 5 })).toBe(true);
  });

  test('rule 17: cohesion steers to the mean position of the others in sight', () => {
    expect(
      steer({ cohesion: 0.1 }, [
        [110, 100],
        [100, 116],
        [150, 150],
      ]),
    ).toEqual(near(3.5, 0.8));
  });

  test('rule 17: alignment steers to the mean velocity of the others in sight', () => {
    expect(
      steer({ alignment: 0.5 }, [
        [110, 100, 1, 3],
        [100, 110, 3, 1],
        [150, 150, -4, 0],
      ]),
    ).toEqual(near(2.5, 1));
  });

  test('rule 17: separation sums the push of each bird that is too close', () => {
    expect(
      steer({ separation: 0.1 }, [
        [103, 100],
        [101, 96],
        [100, 105],
      ]),
    ).toEqual(near(2.6, 0.4));
  });

  test('rule 17: the three add up, and a bird that is too close counts in the means', () => {
    const settings = { cohesion: 0.02, alignment: 0.1, separation: 0.05 };
    expect(
      steer(settings, [
        [100, 104, 1, 0],
        [90, 100, 3, 4],
      ]),
    ).toEqual(near(2.8, 0.04));
  });

  test('rule 18: each edge within 20 pushes by 0.2', () => {
    expect(steer({}, [], at(3, 0), at(19, 181))).toEqual(near(3.2, -0.2));
    expect(steer({}, [], at(3, 0), at(281, 19))).toEqual(near(2.8, 0.2));
    expect(steer({}, [], at(3, 0), at(20, 180))).toEqual(near(3, 0));
  });

  test('rule 18: the speed is brought between half and full, after the push', () => {
    expect(steer({}, [], at(0.3, -0.4))).toEqual(near(1.2, -1.6));
    expect(steer({}, [], at(4, 0), at(10, 100))).toEqual(near(4, 0));
    expect(steer({}, [], at(0, 0))).toEqual(near(2, 0));
  });
});
