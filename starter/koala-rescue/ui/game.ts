import { PlayError, type Game, type Host } from '../../shared';
import type * as Rescue from '../src/rescue';
import type { Dice } from '../src/world';
import { contracts } from './contracts';
import { TerminalIo } from './terminal-io';

/** Plays one mission, and says whether it was played to its end. */
function playMission(host: Host, treesFile: string): boolean {
  const io = new TerminalIo(host, treesFile);
  let hasRolled = false;
  const dice: Dice = {
    roll(_point, _topic, low, high) {
      hasRolled = true;
      return low + Math.floor(host.random() * (high - low + 1));
    },
  };

  const rescue = host.logic.module<typeof Rescue>('rescue', contracts.rescue);
  rescue.runRescue(io.forGame(), dice);
  io.throwIfTroubled();
  // The game has given the line and the cause. This adds the file's real name, and the exit status.
  if (!hasRolled && io.blamedTheFile) throw new PlayError(`${treesFile}: mend this file, and start again.`);
  return hasRolled && !io.hasInputEnded;
}

function wantsAnother({ text }: Host): boolean {
  if (!text.isTyped) return false;
  text.print();
  return /^\s*y/i.test(text.askSync('Another reserve needs you. Go again? (y/N) ') ?? '');
}

export const game: Game = {
  title: 'Koala Rescue',
  blurb: 'Bring the koalas through, on a small budget.',
  flags: [{ name: 'trees', value: 'FILE', help: 'read this file in place of trees.txt' }],
  data: ['trees.txt'],

  async start(host) {
    const { trees } = host.flags;
    const treesFile = typeof trees === 'string' ? host.userPath(trees) : host.dataPath('trees.txt');
    let isWanted = true;
    while (isWanted) isWanted = playMission(host, treesFile) && wantsAnother(host);
  },
};
