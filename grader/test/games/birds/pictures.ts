import type { Picture } from '../../support/picture';
import type { PlayedGame } from '../../support/terminal';

const size = { columns: 110, rows: 34 };

function after(key: string, ms: number) {
  return async (game: PlayedGame) => {
    await game.press(key);
    await game.advance(ms);
  };
}

export const pictures: Picture[] = [
  {
    name: 'game',
    options: { ...size, seed: 4 },
    async play(game) {
      await game.press('1');
      for (const [x, y] of [
        [15, 20],
        [15, 20],
        [12, 8],
        [35, 6],
        [50, 22],
        [70, 20],
        [88, 7],
      ]) {
        await game.hover(x, y);
        await game.advance(1150);
      }
    },
  },
  { name: 'moth', options: size, play: after('2', 12_700) },
  { name: 'obstacles', options: { ...size, seed: 5 }, play: after('4', 5800) },
  { name: 'boids', options: size, play: after('5', 5000) },
  { name: 'menu', draft: true },
  { name: 'hunt', draft: true, play: after('3', 4000) },
  { name: 'flock', draft: true, play: after('1', 2500) },
  { name: 'no-colour', draft: true, options: { env: { NO_COLOR: '1' } }, play: after('4', 3000) },
  { name: 'small', draft: true, play: after('5', 9000) },
  {
    name: 'ascii',
    draft: true,
    options: { env: { NO_COLOR: '1', LANG: 'C', TERM: 'vt100' } },
    play: after('1', 2000),
  },
  { name: 'stubs', draft: true, options: { logic: 'stubs' }, play: after('1', 100) },
  { name: 'ending', draft: true, play: after('1', 181_000) },
  {
    name: 'rules',
    draft: true,
    async play(game) {
      await after('4', 1000)(game);
      await game.press('r');
    },
  },
];
