import { PlayError } from '../../shared';
import type { Game, Host } from '../../shared';
import { refereeFor } from './contracts';
import type { Logic } from './logic';
import { replayScene } from './replay-scene';
import { playScene } from './scene';
import { settingsFrom } from './settings';
import type { Settings } from './settings';
import { playText } from './text-game';
import { readTranscripts, replay, resultLine } from './transcripts';

async function replayFile(host: Host, logic: Logic, settings: Settings, file: string): Promise<void> {
  const transcripts = readTranscripts(host.readText(host.userPath(file)), file);
  if (host.fullScreen && !host.flags.text) return host.show(replayScene(logic, settings, transcripts));
  for (const transcript of transcripts) {
    const { steps, problem } = replay(logic, settings, transcript);
    if (problem !== undefined) throw new PlayError(`${file}:${transcript.line}: ${problem}`);
    host.text.print(resultLine(logic, steps[steps.length - 1]));
  }
}

export const game: Game = {
  title: 'Othello',
  blurb: 'Trap lines of discs, and turn them over.',
  flags: [
    { name: 'opponent', value: 'WHO', help: 'friend, easy, medium (the default) or hard' },
    { name: 'side', value: 'COLOUR', help: 'your colour against the computer: black (the default) or white' },
    {
      name: 'rules',
      value: 'RULES',
      help: 'standard (the default), house, or free for house with a free opening',
    },
    { name: 'replay', value: 'FILE', help: 'step through transcripts; into a pipe, print their results' },
    { name: 'text', help: 'play a line at a time, without the full screen' },
  ],
  async start(host) {
    const settings = settingsFrom(host.flags);
    const table = { ...refereeFor(host.logic), random: host.random, bests: host.bests };
    if (typeof host.flags.replay === 'string')
      return replayFile(host, table.logic, settings, host.flags.replay);
    if (!host.fullScreen || host.flags.text) return playText(table, settings, host.text);
    return host.show(playScene(table, settings));
  },
};
