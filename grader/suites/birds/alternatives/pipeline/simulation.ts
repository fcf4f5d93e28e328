import type { Bird, Rule, Settings, Simulation, Sky, World } from './sky';
import { Fence, Governor, Mover, type Stage } from './stages';

/** The sky is a value that each step replaces, and no object stands for a bird over time. */
export function createSimulation(world: World): Simulation {
  const line: Stage[] = [new Governor(), new Mover(), new Fence('y'), new Fence('x')];
  const wishes = new Map<number, (bird: Bird, sky: Sky) => Bird>();
  let now: Sky = { ...world, birds: [], pointer: { x: world.width / 2, y: world.height / 2 } };

  const setRule = (id: number, rule: Rule, settings: Settings): void => {
    wishes.set(id, (bird, sky) => ({ ...bird, velocity: rule(bird, sky, settings) }));
  };

  return {
    setRule,
    add(bird, rule, settings) {
      now = { ...now, birds: [...now.birds, { ...bird }] };
      setRule(bird.id, rule, settings);
    },
    pointAt({ x, y }) {
      now = { ...now, pointer: { x, y } };
    },
    step() {
      // The last bird is asked first.
      const drafts = [...now.birds].reverse().map((bird) => wishes.get(bird.id)?.(bird, now) ?? bird);
      const moved = line.reduce((birds, stage) => birds.map((bird) => stage.amend(bird, now)), drafts);
      now = { ...now, birds: moved.reverse() };
    },
    birds: () => now.birds,
  };
}
