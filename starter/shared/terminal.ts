import type { Readable, Writable } from 'node:stream';
import type { Look } from './drawing/canvas';
import type { Session } from './screen/session';

/** The outside world of a game. Tests and pictures supply their own. */
export interface Terminal {
  readonly input: Readable & { isTTY?: boolean; fd?: number; setRawMode?(raw: boolean): unknown };
  readonly output: Writable & { isTTY?: boolean; columns?: number; rows?: number };
  readonly errors: Writable;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Starts calling `tick` for each frame, and returns how to stop. */
  startClock(tick: (ms: number) => void): () => void;
  /** Opens an address in the player's browser. */
  openPage?(address: string): Promise<unknown>;
  /** Is told of each scene that opens. */
  watch?(session: Session<unknown>): void;
}

export const frameMs = 1000 / 30;
const longestTickMs = 100;

function startClock(tick: (ms: number) => void): () => void {
  let last = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    const ms = Math.min(longestTickMs, now - last);
    last = now;
    tick(ms);
  }, frameMs);
  return () => clearInterval(timer);
}

export function realTerminal(): Terminal {
  return {
    input: process.stdin,
    output: process.stdout,
    errors: process.stderr,
    env: process.env,
    startClock,
    // Later versions of `open` are ES modules only, which Node 22 cannot require before 22.12.
    openPage: async (address) => (await import('open')).default(address),
  };
}

/** Why a full-screen game cannot run here, if it cannot. */
export function whyNoScreen({ input, output, env }: Terminal): string | undefined {
  if (!output.isTTY) return 'its output is going to a file or a pipe';
  if (!input.isTTY) return 'its input is coming from a file or a pipe';
  return env.TERM === 'dumb' ? 'TERM is "dumb"' : undefined;
}

export function lookOf({ env }: Terminal): Look {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || 'UTF-8';
  return { colour: !env.NO_COLOR, unicode: !env.PLAYMARK_ASCII && /utf-?8/i.test(locale) };
}
