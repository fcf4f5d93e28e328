import { NameScreen, type Screen } from './screens';
import type { Dice, Io } from './world';

/** A state machine with the game's only loop and only question. */
export function runRescue(io: Io, dice: Dice): void {
  io.say('WELCOME TO THE RESERVE');
  let screen: Screen | undefined = new NameScreen();
  while (screen !== undefined) {
    const line = io.ask(screen.prompt());
    if (line === undefined) {
      io.say('GOODBYE');
      return;
    }
    screen = screen.answer(line.trim(), io, dice);
  }
}
