import { expect } from '@jest/globals';
import type { Game, Level, Setup } from '../../../../solution/sheepdog/src/types';
import { winningMoves } from './bot';
import { field, sheepIn } from './fields';
import { Rules, squareOf } from './rules';

export const wideField = (): Setup =>
  field(
    'S - - - - - - - - - - S',
    '- - - - - - - - - - - -',
    '- - - - - - - - S - - -',
    '- - - D - - - - - - - -',
    '- P P - - - - - - - - -',
    '- P P - - - - - - - - -',
    '- P P - - - - - - - - -',
    '- - - - - - - S - - - S',
  );

export const crowdedField = (): Setup =>
  field(
    'S S - - - - - -',
    'S S - - - - - -',
    '- - - - - - - -',
    '- - - - - - - D',
    '- - P P P P - -',
    '- - P P P P - -',
    '- - - - - - - -',
    '- - - - - - - -',
    '- - - S - - - -',
    'S - - - - - - S',
  );

/** The bot plays a whole game. After every move, each sheep must be where the rules put it. */
export function expectBotToPenEverySheep(game: Game, setup: Setup, level: Exclude<Level, 'basic'>): void {
  const rules = new Rules(setup, level);
  let state = rules.start;
  for (const [index, direction] of winningMoves(setup, level).entries()) {
    game.move(direction);
    state = rules.after(state, ['up', 'right', 'down', 'left'].indexOf(direction)) ?? state;
    const move = `${index + 1}: ${direction}`;
    expect({ move, sheep: sheepIn(game) }).toEqual({ move, sheep: state.sheep.map(squareOf) });
  }
}
