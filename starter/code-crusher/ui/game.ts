import type { Game } from '../../shared';
import { crusherScene } from './scene';

export const game: Game = {
  title: 'Code Crusher',
  blurb: 'Line up three alike, and watch the cascades.',
  start: (host) => host.show(crusherScene(host)),
};
