import { Complex } from './complex';
import type { Bird, Sky } from './sky';
import { limit } from './vector';

/** One station on the line that turns a wish into a move. Each may amend the draft of the next bird. */
export interface Stage {
  amend(draft: Bird, sky: Sky): Bird;
}

export class Governor implements Stage {
  amend(draft: Bird): Bird {
    return { ...draft, velocity: limit(draft.velocity, draft.speed) };
  }
}

export class Mover implements Stage {
  amend(draft: Bird, sky: Sky): Bird {
    const position = Complex.of(draft.position).plus(draft.velocity);
    const isFree = sky.obstacles.every(({ centre, radius }) => position.plus(centre, -1).size() >= radius);
    return isFree
      ? { ...draft, position }
      : { ...draft, velocity: new Complex(0, 0).plus(draft.velocity, -1) };
  }
}

export class Fence implements Stage {
  constructor(private readonly axis: 'x' | 'y') {}

  amend(draft: Bird, sky: Sky): Bird {
    const end = this.axis === 'x' ? sky.width : sky.height;
    const place = draft.position[this.axis];
    if (place >= 0 && place <= end) return draft;
    return {
      ...draft,
      position: { ...draft.position, [this.axis]: place < 0 ? 0 : end },
      velocity: { ...draft.velocity, [this.axis]: -draft.velocity[this.axis] },
    };
  }
}
