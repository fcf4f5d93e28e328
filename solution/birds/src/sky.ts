// The types that the game, the simulation and the rules share. This file is provided: leave it as it is.

/** A point or a movement. x grows to the right, and y grows downwards. */
export interface Vector {
  readonly x: number;
  readonly y: number;
}

/** One bird at one moment. */
export interface Bird {
  /** Its index in the list of birds. */
  readonly id: number;
  readonly position: Vector;
  /** How far it moves in a step. */
  readonly velocity: Vector;
  /** Its top speed. */
  readonly speed: number;
  /** The id of the bird that it follows or hunts. Its own id if there is none. */
  readonly target: number;
}

/** A circle that no bird can enter. */
export interface Obstacle {
  readonly centre: Vector;
  readonly radius: number;
}

/** The part of a simulation that never changes. It spans (0, 0) to (width, height). */
export interface World {
  readonly width: number;
  readonly height: number;
  readonly obstacles: readonly Obstacle[];
  /** The only source of chance: a number from 0 up to, but not including, 1. */
  readonly random: () => number;
}

/** All that a rule can see. */
export interface Sky extends World {
  readonly birds: readonly Bird[];
  /** Where the mouse is. To a moth, it is the lamp. */
  readonly pointer: Vector;
}

/** A number that the player can change while the birds fly. */
export interface Dial {
  readonly start: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** The present value of each of a rule's dials, by name. */
export type Settings = Readonly<Record<string, number>>;

/** A way to fly: it returns the velocity that the bird wants for its next step. */
export type Rule = (bird: Bird, sky: Sky, settings: Settings) => Vector;

/** All that the game knows of your simulation. The classes behind it are yours to design. */
export interface Simulation {
  /** Adds a bird that flies by this rule. Birds are added in order of id, from 0. */
  add(bird: Bird, rule: Rule, settings: Settings): void;
  /** Makes one bird fly by another rule, or with other settings, from the next step on. */
  setRule(id: number, rule: Rule, settings: Settings): void;
  /** Moves the pointer, which starts in the middle of the world. */
  pointAt(point: Vector): void;
  /** Moves every bird once. */
  step(): void;
  /** The birds as they are now, in order of id. Later steps do not change what was returned. */
  birds(): readonly Bird[];
}
