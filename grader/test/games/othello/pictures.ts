import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Picture } from '../../support/picture';
import type { PlayedGame } from '../../support/terminal';
import { playOn, typeMoves, WIPE_OUT, WITH_PASSES } from './player';

const folder = mkdtempSync(path.join(tmpdir(), 'playmark-othello-'));
process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
writeFileSync(path.join(folder, 'games.txt'), `${WITH_PASSES}\n${WIPE_OUT}\n`);

const friend = ['--opponent', 'friend'];

async function midgame(game: PlayedGame) {
  await game.press('enter');
  await playOn(game, 'mouse', 13);
  await game.press('tab', 'tab');
}

function after(transcript: string, ms: number) {
  return async (game: PlayedGame) => {
    await game.press('enter');
    await typeMoves(game, transcript);
    await game.advance(ms);
  };
}

export const pictures: Picture[] = [
  { name: 'game', options: { seed: 3, columns: 116, rows: 40 }, play: midgame },
  { name: 'small', draft: true, options: { seed: 3 }, play: midgame },
  { name: 'plain', draft: true, options: { seed: 3, env: { NO_COLOR: '1' } }, play: midgame },
  { name: 'menu', draft: true },
  {
    name: 'flip',
    draft: true,
    options: { args: friend, columns: 100, rows: 32 },
    play: after(WIPE_OUT, 270),
  },
  { name: 'end', draft: true, options: { args: friend }, play: after(WITH_PASSES, 1000) },
  { name: 'help', draft: true, play: (game) => game.press('enter', '?') },
  { name: 'fault', draft: true, options: { logic: { mutant: 'shallow-copy' } }, play: after('d3', 0) },
  {
    name: 'replay',
    draft: true,
    options: { args: ['--replay', 'games.txt'], cwd: folder },
    play: (game) => game.press('end', 'left', 'left'),
  },
];
