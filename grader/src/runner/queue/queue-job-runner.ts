import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Job, JobResult } from '../../checks/job';
import type { Materials } from '../../course/assignment';
import { InputError } from '../../basics/input-error';
import type { Layers } from '../../sandbox/layers';
import { digestOf } from '../cache';
import type { ExaminerOptions } from '../examiner';
import type { JobRunner } from '../pool';
import { graderVersion } from '../version';
import { queueName, type Presence, type QueuedJob, type QueuedResult } from './protocol';
import {
  addressOf,
  connect,
  evictionWarning,
  isFull,
  presentWorkers,
  troubleWith,
  tryWriting,
} from './redis';

const POLL_MS = 100;
/** How long to wait for a first worker or for room in a full Redis, and then for Redis or the workers to come back. */
const FIRST_PATIENCE_MS = 10_000;
const LATER_PATIENCE_MS = 60_000;
/** Only this many jobs for each worker's slot are in Redis at once, so a class of any size fits in it. */
const JOBS_A_SLOT = 3;
/** What an interrupted run leaves in Redis is removed after an hour. */
const KEPT = { age: 3600 };
/** A Redis that loses one job this often has no room for it. */
const MOST_LOSSES = 20;

interface Ticket {
  /** A new one for each sending, since Redis ignores a job whose id it still has a trace of. */
  id: string;
  isInRedis: boolean;
  losses: number;
  readonly data: QueuedJob;
  resolve(result: JobResult): void;
  reject(error: Error): void;
}

function weakest(all: readonly Layers[]): Layers {
  const everywhere = (layer: keyof Layers): boolean => all.every((layers) => layers[layer]);
  return {
    permissionModel: everywhere('permissionModel'),
    bubblewrap: everywhere('bubblewrap'),
    resourceLimits: everywhere('resourceLimits'),
    cpuClock: everywhere('cpuClock'),
  };
}

function noWorkers(address: string, present: readonly Presence[]): InputError {
  const others = [...new Set(present.map(({ version }) => version))];
  return new InputError(
    others.length === 0
      ? `There are no workers on the queue at ${address}. Run "playmark worker --queue URL" on at least one machine.`
      : `The workers at ${address} are refused: they are version ${others.join(' and ')}, and this is ${graderVersion()}. Install the same Playmark, packages and Node on every machine.`,
  );
}

function stoppedBy(trouble: string): InputError {
  return new InputError(`${trouble} Run this again when that is put right: finished work is kept.`);
}

const usable = (present: readonly Presence[]): Presence[] =>
  present.filter(({ version }) => version === graderVersion());

/**
 * Sends jobs to `playmark worker` processes. This side is the record of what is owed: a job that Redis has
 * forgotten is sent again, and each is settled once, however often it ran.
 */
class QueueJobRunner implements JobRunner {
  private readonly queue: Queue<QueuedJob, QueuedResult>;
  private readonly packed = new WeakMap<Materials, Pick<QueuedJob, 'materials' | 'materialsKey'>>();
  private readonly unsent: Ticket[] = [];
  private readonly sent = new Set<Ticket>();
  private stopped?: Error;
  /** When a poll last went well, or a job last finished. */
  private lastWell = Date.now();
  private readonly polling: Promise<void>;

  constructor(
    private readonly redis: Redis,
    private readonly address: string,
    public layers: Layers,
    private readonly requireSandbox: boolean,
  ) {
    this.queue = new Queue(queueName(), { connection: redis, skipVersionCheck: true });
    this.queue.on('error', () => undefined);
    this.polling = this.keepPolling();
  }

  run(materials: Materials, job: Job): Promise<JobResult> {
    if (!this.packed.has(materials)) {
      const zipped = gzipSync(JSON.stringify(materials)).toString('base64');
      this.packed.set(materials, { materials: zipped, materialsKey: digestOf(zipped) });
    }
    const data = { ...this.packed.get(materials), job, requireSandbox: this.requireSandbox } as QueuedJob;
    return new Promise((resolve, reject) => {
      if (this.stopped) reject(this.stopped);
      else this.unsent.push({ id: randomUUID(), isInRedis: false, losses: 0, data, resolve, reject });
    });
  }

  async close(): Promise<void> {
    this.stopped ??= new Error('Grading was stopped.');
    await this.polling;
    await Promise.allSettled([...this.sent].map(({ id }) => this.queue.remove(id)));
    await this.queue.close().catch(() => undefined);
    this.redis.disconnect();
  }

  private async keepPolling(): Promise<void> {
    for (; !this.stopped; await sleep(POLL_MS)) {
      try {
        await this.poll();
        this.lastWell = Date.now();
      } catch (error) {
        if (Date.now() - this.lastWell < (isFull(error) ? FIRST_PATIENCE_MS : LATER_PATIENCE_MS)) continue;
        this.stopped = error instanceof InputError ? error : stoppedBy(troubleWith(this.address, error));
      }
    }
    for (const ticket of [...this.sent, ...this.unsent]) ticket.reject(this.stopped);
  }

  private async poll(): Promise<void> {
    const present = await presentWorkers(this.redis);
    const slots = usable(present).reduce((total, { jobs }) => total + jobs, 0);
    for (const ticket of this.unsent.splice(0, Math.max(0, slots * JOBS_A_SLOT - this.sent.size)))
      this.sent.add(ticket);
    const outcomes = await Promise.allSettled([...this.sent].map((ticket) => this.follow(ticket)));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    if (slots > 0) return;
    await tryWriting(this.redis);
    throw noWorkers(this.address, present);
  }

  /** A job is several keys, and Redis may evict any of them: its place in the queue, its data or its result. */
  private async follow(ticket: Ticket): Promise<void> {
    const { id, data } = ticket;
    if (!ticket.isInRedis) {
      await this.queue.add('examine', data, {
        jobId: id,
        attempts: 2,
        removeOnComplete: KEPT,
        removeOnFail: KEPT,
      });
      ticket.isInRedis = true;
      return;
    }
    const state = await this.queue.getJobState(id);
    if (state === 'unknown' || !(await this.redis.hexists(this.queue.toKey(id), 'data')))
      return this.sendAgain(ticket);
    if (state !== 'completed' && state !== 'failed') return;
    const finished = await this.queue.getJob(id);
    if (finished?.data.job === undefined) return this.sendAgain(ticket);
    this.sent.delete(ticket);
    this.lastWell = Date.now();
    if (state === 'failed') ticket.reject(new Error(finished.failedReason));
    else {
      this.layers = weakest([this.layers, finished.returnvalue.layers]);
      ticket.resolve(finished.returnvalue.result);
    }
    await finished.remove();
  }

  private async sendAgain(ticket: Ticket): Promise<void> {
    const lost = ticket.id;
    ticket.id = randomUUID();
    ticket.isInRedis = false;
    if (++ticket.losses >= MOST_LOSSES) {
      this.stopped ??= stoppedBy(
        `Redis at ${this.address} keeps evicting jobs. Raise its maxmemory, and set maxmemory-policy to noeviction.`,
      );
    }
    await this.queue.remove(lost);
  }
}

export async function openQueue(
  url: string,
  { requireSandbox = false, warn }: ExaminerOptions,
): Promise<JobRunner> {
  const redis = await connect(url, { enableOfflineQueue: false, commandTimeout: 20_000 });
  await tryWriting(redis).catch((error: unknown) => {
    redis.disconnect();
    throw new InputError(troubleWith(addressOf(url), error));
  });
  const warning = await evictionWarning(redis, addressOf(url));
  if (warning !== undefined) warn?.(warning);
  const look = (): Promise<Presence[]> => presentWorkers(redis).catch(() => []);
  let present = await look();
  for (
    const end = Date.now() + FIRST_PATIENCE_MS;
    usable(present).length === 0 && Date.now() < end;
    present = await look()
  ) {
    await sleep(POLL_MS);
  }
  const layers = weakest(usable(present).map((worker) => worker.layers));
  if (usable(present).length > 0 && (layers.bubblewrap || !requireSandbox)) {
    return new QueueJobRunner(redis, addressOf(url), layers, requireSandbox);
  }
  redis.disconnect();
  if (usable(present).length === 0) throw noWorkers(addressOf(url), present);
  throw new InputError(
    '--require-sandbox needs bubblewrap on every worker, and one of them does not have it.',
  );
}
