import type { Dice, Io } from './world';

/**
 * Plays one whole mission, from the welcome to updatedTrees.txt (rules 2 to 17).
 * It returns when the mission is over, when the input ends, or when trees.txt cannot be used. No answer and no
 * file may make it throw. It keeps nothing from one call to the next.
 *
 * Keep this function short: the work belongs in classes of your own design, each in its own file under src/.
 */
export function runRescue(io: Io, dice: Dice): void {
  throw new Error('Not written yet: runRescue');
}
