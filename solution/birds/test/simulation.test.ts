import { launchFlock } from '../src/flock';
import { createSimulation } from '../src/simulation';
import type { Rule } from '../src/sky';
import { makeBird, makeWorld, near } from './scenery';

const dash: Rule = () => ({ x: 50, y: 0 });

describe('a simulation', () => {
  test('holds a bird to its top speed', () => {
    const simulation = createSimulation(makeWorld());
    simulation.add(makeBird(0, 10, 10), dash, {});
    simulation.step();
    expect(simulation.birds()[0].position).toMatchObject(near(12, 10));
  });

  test('bounces a bird off an edge', () => {
    const simulation = createSimulation(makeWorld());
    simulation.add(makeBird(0, 199, 10), dash, {});
    simulation.step();
    expect(simulation.birds()[0].position).toMatchObject(near(200, 10));
    expect(simulation.birds()[0].velocity).toMatchObject(near(-2, 0));
  });

  test('shows a later bird where an earlier one was, not where it went', () => {
    const keepLevel: Rule = (bird, sky) => ({ x: sky.birds[0].position.x - bird.position.x, y: 0 });
    const simulation = createSimulation(makeWorld());
    simulation.add(makeBird(0, 10, 10), dash, {});
    simulation.add(makeBird(1, 10, 30), dash, {});
    simulation.setRule(1, keepLevel, {});
    simulation.step();
    expect(simulation.birds()[1].position).toMatchObject(near(10, 30));
  });
});

describe('a new flock', () => {
  test('has chains that all end at the leader', () => {
    const birds = launchFlock(20, 2, makeWorld());
    let reached = birds.map((bird) => bird.id);
    for (let link = 0; link < birds.length; link++) {
      reached = reached.map((id) => birds[id].target);
    }
    expect(reached).toEqual(Array(20).fill(0));
  });

  test('has birds that fly up as well as down', () => {
    const falls = launchFlock(20, 2, makeWorld()).map((bird) => bird.velocity.y);
    expect(Math.min(...falls)).toBeLessThan(0);
    expect(Math.max(...falls)).toBeGreaterThan(0);
  });
});
