// What the game is handed by the world outside it. This file is provided: leave it as it is.

/** The five species, in the order of the columns of trees.txt. */
export const SPECIES = ['Manna Gum', 'Swamp Gum', 'Blue Gum', 'River Red Gum', 'Wattle'] as const;

export type Species = (typeof SPECIES)[number];

/** The keyboard, the screen and the disk. */
export interface Io {
  /** Shows one or more lines of text. */
  say(text: string): void;
  /** Shows the prompt and returns the line typed, or `undefined` once the input has ended. */
  ask(prompt: string): string | undefined;
  /** Returns the whole text of a file. Throws an `Error` if it cannot be read. */
  readFile(name: string): string;
  /** Replaces the whole text of a file. Throws an `Error` if it cannot be written. */
  writeFile(name: string, text: string): void;
}

/** What a roll decides (rule 4). A species stands for the damage to its trees. */
export type Topic =
  | 'healthy'
  | 'injured'
  | 'healthy age'
  | 'injured age'
  | 'predators'
  | Species
  | 'hunger'
  | 'shelter'
  | 'attack';

/** The only source of chance. */
export interface Dice {
  /** Rolls for `topic` at an observation point (1 to 10): a whole number from `low` to `high`, both included. */
  roll(point: number, topic: Topic, low: number, high: number): number;
}
