import type { Animal } from './animal';
import type { Field } from './field';
import type { Position } from './position';
import type { Level } from './types';

/** A sheep runs from a dog that is this many steps away, or fewer. */
const FLIGHT_STEPS = 2;
/** A sheep seeks company when the dog is this many steps away, or more. */
const CALM_STEPS = 5;

/** One way for sheep to act. A behaviour only chooses: it moves nothing. */
export interface Behaviour {
  /** Where the sheep goes on its turn, which may be where it stands. */
  choose(sheep: Animal, field: Field): Position;
}

/** Rule 6. */
class Standing implements Behaviour {
  choose(sheep: Animal): Position {
    return sheep.position;
  }
}

/** Rules 9 and 10. */
class Fleeing implements Behaviour {
  choose(sheep: Animal, field: Field): Position {
    const dog = field.dog.position;
    const gap = sheep.position.stepsTo(dog);
    if (gap > FLIGHT_STEPS) return sheep.position;

    const escapes = sheep.position
      .neighbours()
      .filter((square) => field.isOpenToSheep(square) && square.stepsTo(dog) > gap);
    // Without this preference a sheep that reached the edge could never be driven off it.
    const inland = escapes.filter((square) => !field.isEdge(square));
    const choices = inland.length > 0 ? inland : escapes;
    return lowest(choices, (square) => -square.squaredDistanceTo(dog)) ?? sheep.position;
  }
}

/** Rule 16: acts like another behaviour, but stops short of the pen unless the dog is at its heels. */
class Reluctant implements Behaviour {
  constructor(private readonly otherwise: Behaviour) {}

  choose(sheep: Animal, field: Field): Position {
    const choice = this.otherwise.choose(sheep, field);
    const isPressed = sheep.position.stepsTo(field.dog.position) === 1;
    return field.isPen(choice) && !isPressed ? sheep.position : choice;
  }
}

/** Rule 17: walks towards the nearest loose sheep while the dog is away, and otherwise acts like another behaviour. */
class Flocking implements Behaviour {
  constructor(private readonly otherwise: Behaviour) {}

  choose(sheep: Animal, field: Field): Position {
    const here = sheep.position;
    if (here.stepsTo(field.dog.position) < CALM_STEPS) return this.otherwise.choose(sheep, field);

    const others = field.looseSheep().filter((other) => other !== sheep);
    const friend = lowest(others, (other) => here.stepsTo(other.position));
    if (friend === undefined) return here;

    const gap = here.stepsTo(friend.position);
    const nearer = here.neighbours().filter((square) => square.stepsTo(friend.position) < gap);
    return nearer.find((square) => field.isFreeGrass(square)) ?? here;
  }
}

/** The item with the lowest score. Of equals, the first wins. */
function lowest<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  for (const item of items) {
    if (best === undefined || score(item) < score(best)) best = item;
  }
  return best;
}

export function behaviourFor(level: Level): Behaviour {
  switch (level) {
    case 'basic':
      return new Standing();
    case 'intermediate':
      return new Fleeing();
    case 'advanced':
      return new Flocking(new Reluctant(new Fleeing()));
  }
}
