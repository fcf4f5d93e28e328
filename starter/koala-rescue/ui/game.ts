import { PlayError, type Game } from '../../shared';
import type * as Rescue from '../src/rescue';
import type { Dice } from '../src/world';
import { TerminalIo } from './terminal-io';

export const game: Game = {
  title: 'Koala Rescue',
  blurb: 'Bring the koalas through, on a small budget.',
  flags: [{ name: 'trees', value: 'FILE', help: 'read this file in place of trees.txt' }],
  data: ['trees.txt'],

  async start(host) {
    const { trees } = host.flags;
    const input = typeof trees === 'string' ? host.userPath(trees) : host.dataPath('trees.txt');
    const io = new TerminalIo(host, input);
    let hasRolled = false;
    const dice: Dice = {
      roll(_point, _topic, low, high) {
        hasRolled = true;
        return low + Math.floor(host.random() * (high - low + 1));
      },
    };

    const rescue = host.logic.module<typeof Rescue>('rescue', {
      runRescue: { rule: 'Rules 2 to 17: no answer and no file may crash the mission.' },
    });
    rescue.runRescue(io.forGame(), dice);
    io.throwIfTroubled();
    // The game has given the line and the cause. This adds the file's real name, and the exit status.
    if (!hasRolled && io.blamedTheFile) throw new PlayError(`${input}: mend this file, and start again.`);
  },
};
