import type { Airspace } from './airspace';
import type { Bird, Rule, Settings, Sky } from './sky';

/** A bird together with the rule that it flies by. */
export class Flyer {
  private bird: Bird;
  private rule: Rule;
  private settings: Settings;

  constructor(bird: Bird, rule: Rule, settings: Settings) {
    this.bird = bird;
    this.rule = rule;
    this.settings = settings;
  }

  getBird(): Bird {
    return this.bird;
  }

  setRule(rule: Rule, settings: Settings): void {
    this.rule = rule;
    this.settings = settings;
  }

  /** Replaces the bird rather than changing it, so the sky that the other flyers see stays as it was. */
  fly(sky: Sky, airspace: Airspace): void {
    this.bird = airspace.move(this.bird, this.rule(this.bird, sky, this.settings));
  }
}
