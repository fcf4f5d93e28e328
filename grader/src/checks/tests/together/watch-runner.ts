import { closeSync, openSync, readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';
import type { Limit } from '../../../boundary/fault';
import type { Place, RunnerEvent } from '../../../runtimes/project/protocol';
import { RUNNER_MEMORY_MB, type Allowance, type RunSettings } from './own-project';
import type { StartedRunner } from './start-runner';
import { Starvation } from './starvation';

const TICK_MS = 40;
const MOST_PROCESSES = 128;
const MOST_PRINTED_BYTES = 64 * 2 ** 20;
const MOST_EVENT_BYTES = 32 * 2 ** 20;
const OUT_OF_MEMORY = /heap out of memory|Allocation failed|ERR_WORKER_OUT_OF_MEMORY/;

/** All that was seen of one run. */
export interface Watched {
  readonly events: readonly RunnerEvent[];
  /** Set if the run was stopped. */
  readonly limit?: Limit;
  /** The end of what it printed. */
  readonly printed: string;
  /** The most that any step used. */
  readonly used: Allowance;
  /** The steps that a busy machine held up. */
  readonly starved: readonly Place[];
}

const place = z.object({ titles: z.array(z.string()), turn: z.number(), isBlock: z.boolean().optional() });
const eventSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['ready', 'finished']) }),
  z.object({ kind: z.literal('declared'), tests: z.array(place) }),
  z.object({ kind: z.literal('started'), place }),
  z.object({
    kind: z.literal('ended'),
    place,
    status: z.enum(['passed', 'failed', 'skipped']),
    message: z.string().optional(),
  }),
  z.object({ kind: z.literal('broke'), message: z.string() }),
]);

function parseEvent(line: string): RunnerEvent {
  try {
    return eventSchema.parse(JSON.parse(line));
  } catch {
    return { kind: 'broke', message: 'Something other than the runner wrote in its record of results.' };
  }
}

/** Gives a function that reads the lines added since it was last called, or nothing once there are too many. */
function lineReader(descriptor: number): () => string[] | undefined {
  const [buffer, decoder] = [Buffer.alloc(1 << 16), new StringDecoder()];
  let [rest, total] = ['', 0];
  return () => {
    for (let count; (count = readSync(descriptor, buffer)) > 0;) {
      if ((total += count) > MOST_EVENT_BYTES) return undefined;
      rest += decoder.write(buffer.subarray(0, count));
    }
    const lines = rest.split('\n');
    rest = lines.pop() ?? '';
    return lines;
  };
}

/**
 * Follows a run until it finishes, exits or passes a limit, and leaves none of its processes.
 * @param mostSteps After this many, a step is given no time of its own, so forged steps cannot buy any more.
 */
export async function watchRunner(
  runner: StartedRunner,
  { allowance, memoryMb }: RunSettings,
  mostSteps: number,
): Promise<Watched> {
  const { child } = runner;
  let [printed, printedBytes, hasExited] = ['', 0, false];
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on('data', (chunk: Buffer) => {
      printedBytes += chunk.length;
      printed = (printed + chunk.subarray(-8000)).slice(-8000);
    });
  }
  // A process that was left running may hold the pipes open, so their closing is not waited for long.
  child.on('exit', () => setTimeout(() => (hasExited = true), 500).unref());
  child.on('close', () => (hasExited = true)).on('error', () => (hasExited = true));

  const descriptor = openSync(runner.eventsFile, 'r');
  const readLines = lineReader(descriptor);
  const events: RunnerEvent[] = [];
  const used = { loadMs: 0, stepMs: 0, idleMs: 0 };
  let [steps, cpuMs, stepStartMs, idleMs] = [0, 0, 0, 0];
  const starvation = new Starvation();

  const tick = (): Limit | 'over' | undefined => {
    const wasOver = hasExited;
    // Read before the events, so that no step is charged for the next.
    const usage = runner.usage();
    const lines = readLines();
    if (lines === undefined || events.length + lines.length > 10 * mostSteps) return 'output';
    const news = lines.map(parseEvent);
    for (const event of news) events.push(event);
    starvation.note(performance.now(), usage?.queuedMs, news);
    const isIdle = !usage?.busy && (usage?.cpuMs ?? 0) <= cpuMs;
    cpuMs = Math.max(cpuMs, usage?.cpuMs ?? 0);
    // Counted in ticks, so a machine that slept or starved this process has used none of it.
    if (isIdle) idleMs += TICK_MS;
    const budget = steps === 0 ? 'loadMs' : 'stepMs';
    used[budget] = Math.max(used[budget], cpuMs - stepStartMs);
    used.idleMs = Math.max(used.idleMs, idleMs);
    if (wasOver || news.some(({ kind }) => kind === 'finished')) return 'over';
    if (printedBytes > MOST_PRINTED_BYTES) return 'output';
    if (usage && (usage.memoryMb > memoryMb + RUNNER_MEMORY_MB || usage.processes > MOST_PROCESSES))
      return 'memory';
    if (steps < mostSteps && news.some(({ kind }) => kind === 'started')) {
      cpuMs = Math.max(cpuMs, runner.usage()?.cpuMs ?? 0);
      [steps, stepStartMs, idleMs] = [steps + 1, cpuMs, 0];
      return undefined;
    }
    if (cpuMs - stepStartMs > allowance[budget]) return 'time';
    return idleMs > allowance.idleMs ? 'wall-clock' : undefined;
  };

  try {
    let end = tick();
    for (; end === undefined; end = tick()) await delay(TICK_MS);
    const limit = end !== 'over' ? end : OUT_OF_MEMORY.test(printed) ? 'memory' : undefined;
    return { events, limit, printed, used, starved: [...starvation.places] };
  } finally {
    closeSync(descriptor);
    await runner.close();
  }
}
