// The front of the game. Each function hands its work to the classes behind it.
import { behaviourFor } from './behaviours';
import { Dice } from './dice';
import { GraphicalView } from './graphical-view';
import { SetupPlanner, standardSetup } from './setups';
import { describeGame, TextView } from './text-view';
import { Trial } from './trial';
import type { Direction, Game, Level, Observer, Setup, Shape, Snapshot } from './types';

const KEYS = new Map<string, Direction>([
  ['w', 'up'],
  ['a', 'left'],
  ['s', 'down'],
  ['d', 'right'],
]);

/** The standard field (rule 2). */
export function fixedSetup(): Setup {
  return standardSetup();
}

/** The direction that a typed line means, if it means one (rule 3). */
export function readDirection(line: string): Direction | undefined {
  return KEYS.get(line.trim().toLowerCase());
}

/** A new game, whose sheep behave as the level says. */
export function createGame(setup: Setup, level: Level): Game {
  return new Trial(setup, behaviourFor(level));
}

/** A game as text (rules 7 and 14). */
export function renderText(snapshot: Snapshot): string {
  return describeGame(snapshot);
}

/** A playable field, made up from the numbers that `random` gives (rule 15). */
export function randomSetup(random: () => number): Setup {
  return new SetupPlanner(new Dice(random)).plan();
}

/** An observer that passes each update to `show` as text (rule 19). */
export function createTextView(show: (text: string) => void): Observer {
  return new TextView(show);
}

/** An observer that passes each update to `paint` as shapes (rule 20). */
export function createGraphicalView(paint: (shapes: readonly Shape[]) => void): Observer {
  return new GraphicalView(paint);
}
