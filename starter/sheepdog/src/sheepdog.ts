// The front of your game: the views and the tests call these functions and nothing else.
// Keep each one short. The work belongs in classes of your own design, in files beside this one.
import type { Direction, Game, Level, Observer, Setup, Shape, Snapshot } from './types';

/**
 * Basic (rule 2). The standard field: 8 by 8, with a pen of 2 by 3, a dog and five sheep.
 * @returns the set-up that rule 2 draws, with the sheep in reading order
 */
export function fixedSetup(): Setup {
  throw new Error('Not written yet: fixedSetup');
}

/**
 * Basic (rule 3). Reads a line that the player typed: w, a, s or d, in either case, with any spaces round it.
 * @returns the direction, or undefined for any other line
 */
export function readDirection(line: string): Direction | undefined {
  throw new Error('Not written yet: readDirection');
}

/**
 * Basic (rules 4 to 6), growing at each tier (rules 8 to 13 and 16 to 18). Starts a game.
 * @param setup a valid set-up (rule 1) of any size; it must not be changed
 * @param level how the sheep behave
 * @returns a game that shares nothing with any other
 */
export function createGame(setup: Setup, level: Level): Game {
  throw new Error('Not written yet: createGame');
}

/**
 * Basic (rule 7), growing at the intermediate tier (rule 14). Draws a game as text.
 * @param snapshot it must not be changed
 * @returns a line for each row of the field, then any other lines
 */
export function renderText(snapshot: Snapshot): string {
  throw new Error('Not written yet: renderText');
}

/**
 * Intermediate (rule 15). Makes up a playable field.
 * @param random gives a number from 0 up to but not including 1; it is your only source of chance
 */
export function randomSetup(random: () => number): Setup {
  throw new Error('Not written yet: randomSetup');
}

/**
 * Advanced (rule 19). Makes the text view.
 * @param show each update calls it once, with the text of rules 7 and 14
 */
export function createTextView(show: (text: string) => void): Observer {
  throw new Error('Not written yet: createTextView');
}

/**
 * Advanced (rule 20). Makes the graphical view.
 * @param paint each update calls it once, with a whole picture; later shapes cover earlier ones
 */
export function createGraphicalView(paint: (shapes: readonly Shape[]) => void): Observer {
  throw new Error('Not written yet: createGraphicalView');
}
