import { fixedSetup, randomSetup } from '../../../../solution/sheepdog/src/sheepdog';
import { seededRandom } from '../../../../starter/shared/random';
import type { State } from '../../../../starter/sheepdog/ui/screen/scene';
import { winningMoves } from '../../../suites/sheepdog/support/bot';
import type { PlayedGame } from '../../support/terminal';

export const LETTERS = { up: 'w', left: 'a', down: 's', right: 'd' };

export const sightOf = (game: PlayedGame) => game.state<State>().report!.sight;

/** Waits for the terminal to show something that comes in its own time. */
export async function waitFor(game: PlayedGame, pattern: RegExp) {
  for (const start = Date.now(); Date.now() - start < 60_000;) {
    await game.flush();
    const found = pattern.exec(game.text());
    if (found !== null) return found[0];
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(`The screen never showed ${pattern}:\n${game.text()}`);
}

export const addressOf = (game: PlayedGame) => waitFor(game, /http:\/\/127\.0\.0\.1:\d+\/\w+\//);

/** The bot's moves for the first game of a session: on the standard field, or on the random one of this seed. */
export function movesToWin(level: 'intermediate' | 'advanced', seed?: number) {
  return winningMoves(seed === undefined ? fixedSetup() : randomSetup(seededRandom(seed)), level);
}
