import { Complex } from './complex';
import type { Bird, Settings, Sky, Vector } from './sky';
import { fromHeading, headingOf, turnTowards } from './vector';

/** A template method: each kind of flight says how to bend the straight line to its goal. */
export abstract class Behaviour {
  constructor(
    protected readonly bird: Bird,
    protected readonly sky: Sky,
    protected readonly settings: Settings = {},
  ) {}

  towards(goal: Vector = this.sky.birds[this.bird.target].position): Vector {
    return this.bend(Complex.of(goal).plus(this.bird.position, -1));
  }

  protected abstract bend(line: Complex): Vector;
}

/** Uses only part of the turn that it is allowed, and never its full speed. */
export class Gliding extends Behaviour {
  protected bend(line: Complex): Vector {
    const heading = turnTowards(headingOf(this.bird.velocity), line.degrees(), 0.7 * this.settings.turn);
    return fromHeading(heading, 0.9 * this.bird.speed);
  }
}

/** Keeps a fixed angle anticlockwise of the line. */
export class Slanting extends Behaviour {
  protected bend(line: Complex): Vector {
    return line.times(Complex.unit(-(this.settings.angle ?? 0))).resized(this.bird.speed);
  }
}

/** Feels its way: tries wider and wider headings until the next few steps are clear. */
export class Groping extends Behaviour {
  protected bend(line: Complex): Vector {
    const steps = Math.max(1, Math.min(6, Math.floor(line.size() / this.bird.speed)));
    const isClear = (velocity: Complex): boolean =>
      Array.from({ length: steps }, (_, step) =>
        Complex.of(this.bird.position).plus(velocity, step + 1),
      ).every((place) =>
        this.sky.obstacles.every(({ centre, radius }) => place.plus(centre, -1).size() > radius),
      );
    for (let swerve = 0; swerve <= 180; swerve += 5) {
      const clear = [-swerve, swerve]
        .map((turn) => line.times(Complex.unit(turn)).resized(this.bird.speed))
        .find(isClear);
      if (clear !== undefined) return clear;
    }
    return new Complex(0, 0);
  }
}
