/**
 * Measures a frame of Birds in Flight with 200 birds: the guarded step, the drawing, and blessed's output.
 *
 *   npm run bench:birds
 *
 * The real game runs on the reference solution, into a stream that discards what it is sent. Times are
 * processor time, so other work on the machine changes them little. The terminal's own painting is left out.
 */
import { PassThrough, Writable } from 'node:stream';
import { setImmediate as turn } from 'node:timers/promises';
import { requestFor } from '../grader/test/support/game-logic';
import type { State } from '../starter/birds/ui/state';
import { launch } from '../starter/shared/launch';
import type { Session } from '../starter/shared/screen/session';
import { frameMs } from '../starter/shared/terminal';

const BIRDS = 200;
const FRAMES = 300;

/** The keys that bring each scene to 200 birds. */
const scenes = { Boids: '5', Flock: `1\t\t${'+'.repeat(40)}` };
const sizes = [
  [80, 24],
  [160, 50],
];

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function settle(): Promise<void> {
  for (let turns = 0; turns < 3; turns++) await turn();
}

async function measure(
  keys: string,
  columns: number,
  rows: number,
): Promise<{ times: number[]; bytes: number }> {
  let bytes = 0;
  let tick: ((ms: number) => void) | undefined;
  let session: Session<unknown> | undefined;
  const input = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => undefined });
  const sink = new Writable({
    write(chunk: Buffer, _encoding, done) {
      bytes += chunk.length;
      done();
    },
  });
  const ended = launch(requestFor('birds', {}), {
    input,
    output: Object.assign(sink, { isTTY: true, columns, rows }),
    errors: new PassThrough(),
    env: { TERM: 'xterm-256color' },
    watch: (started) => (session = started),
    startClock(onTick) {
      tick = onTick;
      return () => (tick = undefined);
    },
  });
  await settle();
  input.write(keys);
  await settle();

  const times: number[] = [];
  let drawn = 0;
  bytes = 0;
  for (let frame = 0; frame < FRAMES; frame++) {
    const [start, bytesBefore] = [cpuMs(), bytes];
    tick?.(frameMs);
    await settle();
    times.push(cpuMs() - start);
    if (bytes > bytesBefore) drawn += 1;
  }
  const flying = (session?.game?.state as State).flight?.birds.length;
  input.write('q');
  await ended;
  if (flying !== BIRDS || drawn !== FRAMES) throw new Error(`${flying} birds were drawn in ${drawn} frames.`);
  return { times: times.sort((a, b) => a - b), bytes };
}

async function main(): Promise<void> {
  const table = [];
  for (const [scene, keys] of Object.entries(scenes)) {
    for (const [columns, rows] of sizes) {
      const { times, bytes } = await measure(keys, columns, rows);
      const mean = times.reduce((sum, time) => sum + time) / FRAMES;
      table.push({
        scene,
        terminal: `${columns}x${rows}`,
        'mean ms': Number(mean.toFixed(1)),
        '95% under ms': Number(times[Math.floor(0.95 * FRAMES)].toFixed(1)),
        'share of a frame': `${Math.round((100 * mean) / frameMs)}%`,
        'kB a frame': Number((bytes / FRAMES / 1000).toFixed(1)),
      });
      if (mean > frameMs) process.exitCode = 1;
    }
  }
  console.log(`${BIRDS} birds, ${FRAMES} frames. At 30 a second, a frame has ${frameMs.toFixed(1)} ms.`);
  console.table(table);
}

void main();
