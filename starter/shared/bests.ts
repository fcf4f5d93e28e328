import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import type { Bests } from './game';
import type { Terminal } from './terminal';

const version = 1;

/** Where each system keeps a user's application data. */
export function dataFolder(env: Terminal['env'], platform: string = process.platform): string {
  if (env.PLAYMARK_DATA) return env.PLAYMARK_DATA;
  if (platform === 'win32')
    return path.join(env.APPDATA || path.join(homedir(), 'AppData', 'Roaming'), 'playmark');
  const usual = platform === 'darwin' ? 'Library/Application Support' : '.local/share';
  return path.join(env.XDG_DATA_HOME || path.join(env.HOME || homedir(), usual), 'playmark');
}

type Stored = Map<string, number> | 'damaged' | 'off-limits';

function read(file: string): Stored {
  try {
    const stored = JSON.parse(readFileSync(file, 'utf8').replace(/^\ufeff/, ''));
    if (stored.version > version) return 'off-limits';
    const scores = Object.entries<number>(stored.bests);
    return scores.every(([, score]) => Number.isFinite(score)) ? new Map(scores) : 'damaged';
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) return 'damaged';
    return code === 'ENOENT' ? new Map() : 'off-limits';
  }
}

function write(file: string, scores: ReadonlyMap<string, number>, stored: Stored): void {
  if (stored === 'off-limits') return;
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    if (stored === 'damaged') renameSync(file, `${file}.damaged`);
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, `${JSON.stringify({ version, bests: Object.fromEntries(scores) }, null, 2)}\n`);
    renameSync(draft, file);
  } catch {
    // A folder that cannot be written is no reason to end a game. The score lasts until the player leaves.
  }
}

/** One game's bests. A file from a later release is left alone, and a damaged one is set aside. */
export function openBests(folder: string, game: string): Bests {
  const file = path.join(folder, 'bests', `${encodeURIComponent(game)}.json`);
  const scores = new Map<string, number>();
  const refresh = (): Stored => {
    const stored = read(file);
    if (stored instanceof Map) stored.forEach((score, name) => scores.set(name, score));
    return stored;
  };
  refresh();
  return {
    get: (name) => scores.get(name),
    record(name, score, better = 'higher') {
      // Another window may have played since.
      const stored = refresh();
      const best = scores.get(name);
      if (!Number.isFinite(score)) return false;
      if (best !== undefined && (better === 'higher' ? score <= best : score >= best)) return false;
      write(file, scores.set(name, score), stored);
      return true;
    },
  };
}
