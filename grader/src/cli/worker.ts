import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { terminalSafe } from '../basics/terminal-text';
import { describeLayers } from '../sandbox/layers';
import { wholeNumber } from './options';

interface Flags {
  readonly queue: string;
  readonly jobs?: number;
  readonly requireSandbox?: boolean;
}

async function work({ queue, jobs = availableParallelism(), requireSandbox }: Flags): Promise<void> {
  const { openPool } = await import('../runner/open-pool');
  const { serveQueue } = await import('../runner/queue/serve-queue');
  const { addressOf } = await import('../runner/queue/redis');
  const { graderVersion } = await import('../runner/version');
  const say = (line: string): void => console.log(terminalSafe(line));

  const pool = await openPool({ jobs, requireSandbox });
  const serving = await serveQueue(queue, pool, jobs, say);
  describeLayers(pool.layers).forEach(say);
  say(`Worker ${graderVersion()} is waiting for jobs from ${addressOf(queue)}, ${jobs} at a time.`);
  await new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop));
  say('Finishing the jobs in hand. Press Ctrl-C again to stop at once.');
  await serving.stop();
  await pool.close();
}

export function register(program: Command): void {
  program
    .command('worker')
    .description('examine submissions for "grade --queue" on another machine')
    .requiredOption('--queue <redis-url>', 'the Redis server that holds the queue')
    .option('--jobs <n>', 'how many submissions to examine at once (default: one for each core)', wholeNumber)
    .option('--require-sandbox', 'refuse to run without bubblewrap')
    .action(work);
}
