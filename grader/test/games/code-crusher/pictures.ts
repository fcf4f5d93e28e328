import type { Picture } from '../../support/picture';
import type { PlayedGame } from '../../support/terminal';
import { advanceTo, moveByKeys, playOn, VARIANTS } from './player';

/** Plays Casual until a step that `wanted` accepts, and stops `ms` into it. */
function caughtAt(wanted: (step: any) => boolean, ms: number, level = '1') {
  return async (game: PlayedGame) => {
    await game.press(level);
    for (let moves = 0; moves < 35; moves++) {
      await game.settle();
      await moveByKeys(game);
      if (await advanceTo(game, wanted)) return game.advance(ms);
    }
    throw new Error('This game has no such moment. Try another seed.');
  };
}

function after(level: string, moves: number, ...keys: string[]) {
  return async (game: PlayedGame) => {
    await game.press(level);
    await playOn(game, moveByKeys, moves);
    await game.press(...keys);
    await game.settle();
  };
}

const hasBurst = (step: any) => step.tiles.flat().some((tile: any) => tile.kind === 'burst');
const cascade = (step: any) => step.kind === 'crush' && step.pass > 1 && hasBurst(step);
const beam = (step: any) =>
  step.kind === 'crush' &&
  step.squares.some(([row, col]: number[]) => ['row', 'column'].includes(step.tiles[row][col].kind));
const all = { variants: VARIANTS, seed: 4 };
const large = { columns: 132, rows: 45 };

export const pictures: Picture[] = [
  { name: 'game', options: { seed: 2, ...large }, play: caughtAt(cascade, 200) },
  { name: 'medium', draft: true, options: { columns: 100, rows: 30 }, play: after('3', 1, 'h') },
  { name: 'largest', draft: true, options: { ...all, columns: 132, rows: 48 }, play: after('3', 5, 'h') },
  { name: 'menu', draft: true, options: all },
  { name: 'hint', draft: true, play: after('1', 6, 'h') },
  { name: 'picked', draft: true, play: after('4', 6, 'enter') },
  { name: 'falling', draft: true, play: caughtAt((step) => step.kind === 'fall', 60, '2') },
  { name: 'variants', draft: true, options: all, play: after('1', 5) },
  { name: 'beam', draft: true, options: { ...all, columns: 130, rows: 40 }, play: caughtAt(beam, 130) },
  { name: 'no-colour', draft: true, options: { ...all, env: { NO_COLOR: '1' } }, play: after('1', 5, 'h') },
  { name: 'help', draft: true, options: all, play: after('3', 0, '?') },
  { name: 'paused', draft: true, play: after('2', 1, 'escape') },
  { name: 'lost', draft: true, play: after('4', 60) },
  { name: 'stubs', draft: true, options: { logic: 'stubs' }, play: (game) => game.press('enter') },
  {
    name: 'won',
    options: { seed: 2 },
    draft: true,
    async play(game) {
      await game.press('1');
      while (game.state<any>().screen !== 'end') {
        if (game.state<any>().play.animation.steps.length === 0) await moveByKeys(game);
        await game.advance(500);
      }
      await game.advance(700);
    },
  },
];
