import type { Vector } from '../../../../starter/birds/src/sky';
import { gap } from '../../../../starter/birds/ui/geometry';
import type { State } from '../../../../starter/birds/ui/state';
import type { Picture } from '../../support/picture';
import type { PlayedGame } from '../../support/terminal';

const size = { columns: 110, rows: 34 };

function after(key: string, ms: number) {
  return async (game: PlayedGame) => {
    await game.press(key);
    await game.advance(ms);
  };
}

/** Stops the hunt when the hawk is closing in, and both birds are clear of the balloons. */
async function clearChase(game: PlayedGame) {
  await after('4', 2000)(game);
  for (let frames = 0; frames < 1000; frames++) {
    const { birds, world, steps } = game.state<State>().flight!;
    const [hawk, dove] = birds.map(({ position }) => position);
    const isClear = (place: Vector) =>
      place.y < 0.8 * world.height &&
      world.obstacles.every(({ centre, radius }) => gap(place, centre) > radius + 15);
    const hasWingsUp = steps % 12 < 6;
    if (hasWingsUp && isClear(hawk) && isClear(dove) && Math.abs(gap(hawk, dove) - 70) < 30) return;
    await game.advance(33);
  }
  throw new Error('This hunt has no such moment. Try another seed.');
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
        [12, 24],
        [30, 12],
        [55, 10],
        [80, 10],
        [100, 10],
      ]) {
        await game.hover(x, y);
        await game.advance(1150);
      }
    },
  },
  { name: 'moth', options: size, play: after('2', 12_700) },
  { name: 'obstacles', options: { ...size, seed: 5 }, play: clearChase },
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
