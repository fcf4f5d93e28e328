import { randomUUID } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { Worker } from 'bullmq';
import { Recent } from '../../basics/recent';
import type { Materials } from '../../course/assignment';
import type { JobRunner } from '../pool';
import { graderVersion } from '../version';
import { queueName, type QueuedJob, type QueuedResult } from './protocol';
import {
  addressOf,
  announce,
  connect,
  evictionWarning,
  PRESENCE_EVERY_MS,
  troubleWith,
  withdraw,
} from './redis';

/** A job whose worker has been silent for this long goes to another. */
const LOCK_MS = 10_000;

export interface Serving {
  /** Finishes the jobs in hand, and takes no more. */
  stop(): Promise<void>;
}

/** Does a queue's jobs on this machine, `jobs` at a time, until it is stopped. */
export async function serveQueue(
  url: string,
  pool: JobRunner,
  jobs: number,
  report: (line: string) => void,
): Promise<Serving> {
  const redis = await connect(url, { maxRetriesPerRequest: null });
  const warning = await evictionWarning(redis, addressOf(url));
  if (warning !== undefined) report(warning);
  const unpacked = new Recent<Materials>(4);
  const { layers } = pool;

  async function work({ materials, materialsKey, job, requireSandbox }: QueuedJob): Promise<QueuedResult> {
    if (job === undefined) throw new Error('Redis evicted it. It will be sent again.');
    if (requireSandbox && !layers.bubblewrap) throw new Error('A worker without bubblewrap took this job.');
    const unpack = (): Materials => JSON.parse(gunzipSync(Buffer.from(materials, 'base64')).toString());
    const result = await pool.run(unpacked.get(materialsKey, unpack), job);
    report(job.kind === 'survey' ? 'Checked the suites against the solution.' : 'Examined a submission.');
    return { result, layers };
  }

  const worker = new Worker<QueuedJob, QueuedResult>(queueName(), ({ data }) => work(data), {
    connection: redis,
    concurrency: jobs,
    lockDuration: LOCK_MS,
    stalledInterval: LOCK_MS / 4,
    maxStalledCount: 10,
    runRetryDelay: 1000,
    skipVersionCheck: true,
  });
  worker.on('error', () => undefined).on('failed', (_job, error) => report(`A job failed: ${error.message}`));

  const id = randomUUID();
  let connected = true;
  let lastTrouble: string | undefined;
  const beat = async (): Promise<void> => {
    const ready = redis.status === 'ready';
    if (ready !== connected) report(ready ? 'Redis is back.' : 'Redis is not answering. Waiting for it.');
    connected = ready;
    if (!ready) return;
    const trouble = await announce(redis, id, { version: graderVersion(), layers, jobs }).then(
      () => undefined,
      (error: unknown) => troubleWith(addressOf(url), error),
    );
    if (trouble !== undefined && trouble !== lastTrouble) report(trouble);
    lastTrouble = trouble;
  };
  await beat();
  const heart = setInterval(() => void beat(), PRESENCE_EVERY_MS);

  return {
    async stop(): Promise<void> {
      clearInterval(heart);
      const ready = redis.status === 'ready';
      if (ready) await withdraw(redis, id);
      await worker.close(!ready);
      redis.disconnect();
    },
  };
}
