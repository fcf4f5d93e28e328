import { Mission } from './mission';
import { EndOfInput } from './prompter';
import type { Dice, Io } from './world';

/**
 * Plays one whole mission, from the welcome to updatedTrees.txt (rules 2 to 17).
 * It returns when the mission is over, when the input ends, or when trees.txt cannot be used. No answer and no
 * file may make it throw. It keeps nothing from one call to the next.
 */
export function runRescue(io: Io, dice: Dice): void {
  try {
    new Mission(io, dice).run();
  } catch (error) {
    if (!(error instanceof EndOfInput)) {
      throw error;
    }
    io.say('\nThere are no more answers, so the team is going home.\nNothing was saved. Goodbye!');
  }
}
