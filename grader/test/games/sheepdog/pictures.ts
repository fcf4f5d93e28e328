import type { Picture } from '../../support/picture';
import { movesToWin } from './playing';

const standard = ['--field', 'fixed', '--level', 'advanced'];
const random = ['--field', 'random', '--level', 'intermediate'];
const moves = () => movesToWin('advanced');

export const pictures: Picture[] = [
  {
    name: 'game',
    options: { args: standard, columns: 100, rows: 36 },
    play: (game) => game.press(...moves().slice(0, 15)),
  },
  { name: 'menu', draft: true },
  { name: 'smallest', draft: true, options: { args: [...random, '--gui'], seed: 5 } },
  { name: 'bushes', draft: true, options: { args: random, seed: 20, columns: 110, rows: 34 } },
  { name: 'won', draft: true, options: { args: standard }, play: (game) => game.press(...moves()) },
  {
    name: 'no-colour',
    draft: true,
    options: { args: standard, env: { NO_COLOR: '1' } },
    play: (game) => game.press(...moves().slice(0, 15)),
  },
  { name: 'stubs', draft: true, options: { logic: 'stubs' }, play: (game) => game.press('enter') },
];
