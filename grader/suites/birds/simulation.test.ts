import { createSimulation } from '../../../solution/birds/src/simulation';
import type { Bird, Rule, Vector, World } from '../../../solution/birds/src/sky';
import { at, birdAt, near, worldOf } from './test-flight';

const drift: Rule = (_bird, _sky, settings) => at(settings.x, settings.y);

/** One bird, of top speed 5, after one step in which it wants this velocity. */
function afterOneStep(position: Vector, wanted: Vector, world: Partial<World> = {}) {
  const simulation = createSimulation(worldOf({ width: 100, height: 60, ...world }));
  simulation.add(birdAt(position, at(1, 0), { speed: 5 }), drift, { ...wanted });
  simulation.step();
  const [bird] = simulation.birds();
  return [bird.position, bird.velocity];
}

/** Only what the spec promises of a bird, which may be an instance of the student's own class. */
function described({ id, position, velocity, speed, target }: Bird) {
  return [id, position.x, position.y, velocity.x, velocity.y, speed, target];
}

describe('simulation', () => {
  test('rule 4: starts empty, lists its birds in order, and shares none with another simulation', () => {
    const simulation = createSimulation(worldOf());
    simulation.add(birdAt(at(1, 2), at(3, 4), { speed: 5 }), drift, { x: 0, y: 0 });
    simulation.add(birdAt(at(6, 7), at(1, 1), { id: 1, target: 0 }), drift, { x: 0, y: 0 });
    expect(createSimulation(worldOf()).birds()).toHaveLength(0);
    expect(simulation.birds().map(described)).toEqual([
      [0, 1, 2, 3, 4, 5, 0],
      [1, 6, 7, 1, 1, 2, 0],
    ]);
  });

  test('rule 4: flies a rule that it has never seen', () => {
    const staircase: Rule = (bird, _, { tread }) => (bird.velocity.x > 0 ? at(0, tread / 2) : at(tread, 0));
    const simulation = createSimulation(worldOf());
    simulation.add(birdAt(at(10, 10), at(0, 1)), staircase, { tread: 2 });
    for (let step = 0; step < 5; step++) simulation.step();
    expect(simulation.birds()[0].position).toEqual(near(16, 12));
  });

  test('rule 4: a step changes neither a bird that was added nor a list that was returned', () => {
    const bird = birdAt(at(10, 10), at(0, 1));
    const simulation = createSimulation(worldOf());
    simulation.add(bird, drift, { x: 2, y: 0 });
    const before = simulation.birds();
    simulation.step();
    const positions = [bird, before[0], simulation.birds()[0]].map(({ position }) => position);
    expect(positions).toEqual([near(10, 10), near(10, 10), near(12, 10)]);
  });

  test('rule 5: asks each rule once a step, and shows it the world', () => {
    const seen: unknown[] = [];
    const spy: Rule = (bird, sky) => {
      seen.push([bird.id, sky.birds.length, sky.width, sky.height, sky.obstacles[0]?.radius, sky.random()]);
      return at(1, 0);
    };
    const simulation = createSimulation(
      worldOf({ obstacles: [{ centre: at(70, 70), radius: 9 }], random: () => 0.25 }),
    );
    for (const id of [0, 1]) simulation.add(birdAt(at(10, 10), at(0, 1), { id }), spy, {});
    simulation.step();
    expect(seen.sort()).toEqual([0, 1].map((id) => [id, 2, 2000, 1000, 9, 0.25]));
  });

  test('rule 5: every rule sees the sky as it was before any bird moved', () => {
    const swap: Rule = ({ position, target }, { birds }) =>
      at(birds[target].position.x - position.x, birds[target].velocity.y);
    const simulation = createSimulation(worldOf());
    simulation.add(birdAt(at(10, 10), at(0, 1), { speed: 9, target: 1 }), swap, {});
    simulation.add(birdAt(at(14, 10), at(0, 2), { speed: 9, id: 1, target: 0 }), swap, {});
    simulation.step();
    expect(simulation.birds().map(({ position }) => position)).toEqual([near(14, 12), near(10, 11)]);
  });

  test('rule 5: holds a bird to its top speed, and lets it fly slower', () => {
    expect(afterOneStep(at(50, 30), at(-60, 80))).toEqual([near(47, 34), near(-3, 4)]);
    expect(afterOneStep(at(50, 30), at(0, 0.5))).toEqual([near(50, 30.5), near(0, 0.5)]);
  });

  test('rule 6: a bird bounces off each edge, and out of a corner', () => {
    expect(afterOneStep(at(1, 30), at(-3, 4))).toEqual([near(0, 34), near(3, 4)]);
    expect(afterOneStep(at(50, 1), at(3, -4))).toEqual([near(53, 0), near(3, 4)]);
    expect(afterOneStep(at(99, 59), at(3, 4))).toEqual([near(100, 60), near(-3, -4)]);
  });

  test('rule 6: a bird that would enter an obstacle stays where it is and turns back', () => {
    const obstacles = [
      { centre: at(15, 15), radius: 4 },
      { centre: at(60, 30), radius: 8 },
    ];
    expect(afterOneStep(at(50, 30), at(4, 1), { obstacles })).toEqual([near(50, 30), near(-4, -1)]);
    expect(afterOneStep(at(50, 37), at(4, 0), { obstacles })).toEqual([near(54, 37), near(4, 0)]);
  });

  test('rule 7: setRule changes the rule or the settings of one bird, in mid-flight', () => {
    const simulation = createSimulation(worldOf());
    for (const id of [0, 1, 2]) simulation.add(birdAt(at(10, 10), at(0, 1), { id }), drift, { x: 1, y: 0 });
    simulation.step();
    simulation.setRule(1, drift, { x: 0, y: 2 });
    simulation.setRule(2, () => at(-2, 0), {});
    simulation.step();
    expect(simulation.birds().map(({ position }) => position)).toEqual([
      near(12, 10),
      near(11, 12),
      near(9, 10),
    ]);
  });

  test('rule 7: the pointer starts in the middle, and goes where it is sent', () => {
    const seen: Vector[] = [];
    const spy: Rule = (_, { pointer }) => {
      seen.push(at(pointer.x, pointer.y));
      return at(0, 0);
    };
    const simulation = createSimulation(worldOf());
    simulation.add(birdAt(at(10, 10), at(0, 1)), spy, {});
    simulation.step();
    simulation.pointAt(at(7, 8));
    simulation.step();
    expect(seen).toEqual([at(1000, 500), at(7, 8)]);
  });
});
