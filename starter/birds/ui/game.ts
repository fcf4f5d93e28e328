import type { Game } from '../../shared';
import { birdsScene } from './scene';

export const game: Game = {
  title: 'Birds in Flight',
  blurb: 'Lead a flock, lure moths, and watch a hunt.',
  start: (host) => host.show(birdsScene(host)),
};
