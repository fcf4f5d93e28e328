import { nameOf } from '../../../../starter/othello/ui/logic';
import type { State } from '../../../../starter/othello/ui/scene';
import { playGame, type GameOptions, type PlayedGame } from '../../support/terminal';

/** Black wipes white out, with 51 squares still empty. */
export const WIPE_OUT = 'e6f4e3f6g5d6e7f5c5';

/** White passes after moves 57 and 58, and black wins 41-23. */
export const WITH_PASSES =
  'd3e3f5c5c3g5f6f3f2f1g1d2c1e7f4b3g7d1h6b1c6h5c2g4c4b7c7c8e1d6' +
  'd7e6a1g2h3h7b2f8g3g6b8a8e2h2h4h1f7e8a4a3b6b5h8a2d8a5g8b4a6a7';

export const movesOf = (transcript: string): string[] => transcript.match(/../g) ?? [];
export const matchOf = (game: PlayedGame) => game.state<State>().match!;

/** Starts a game from the menu, with these flags. */
export async function begin(flags: string, options: GameOptions = {}) {
  const game = await playGame('othello', { args: flags.split(' ').filter(Boolean), ...options });
  await game.press('enter');
  return game;
}

export async function typeMoves(game: PlayedGame, transcript: string) {
  await game.type(movesOf(transcript).join('\r') + '\r');
}

/** Makes up to `most` of the marked moves, and stops early at the end of the game or at a fault. */
export async function playOn(game: PlayedGame, by: 'keys' | 'mouse', most = 64) {
  for (let made = 0; ; made++) {
    await game.settle();
    const { options = [] } = matchOf(game).turn;
    if (made === most || game.faulted() || options.length === 0) return;
    if (by === 'keys') await game.press('tab', 'enter');
    else await game.clickTarget(nameOf(options[(7 * made) % options.length].square));
  }
}
