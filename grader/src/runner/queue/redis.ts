import { Redis, type RedisOptions } from 'ioredis';
import { InputError } from '../../basics/input-error';
import type { Presence } from './protocol';

const CONNECT_PATIENCE_MS = 8000;
const PRESENCE = 'playmark:workers';
export const PRESENCE_EVERY_MS = 1000;
/** A worker that has been silent for this long is taken to be gone. */
const PRESENCE_LASTS_SECONDS = 15;

/** The server's address, without the password that a URL may hold. */
export function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed === undefined || !/^rediss?:$/.test(parsed.protocol) || parsed.hostname === '') {
    throw new InputError('--queue needs a Redis URL, such as redis://:password@host:6379.');
  }
  return `${parsed.protocol}//${parsed.host}`;
}

/** Connects, or says why it cannot. Once it has connected, it reconnects by itself. */
export async function connect(url: string, options: RedisOptions): Promise<Redis> {
  const address = addressOf(url);
  const redis = new Redis(url, {
    lazyConnect: true,
    retryStrategy: () => 500,
    disconnectTimeout: 100,
    ...options,
  });
  let timer: NodeJS.Timeout | undefined;
  const failure = new Promise<never>((_resolve, reject) => {
    redis.on('error', reject);
    timer = setTimeout(() => reject(new Error('it does not answer')), CONNECT_PATIENCE_MS);
  });
  try {
    await Promise.race([redis.connect().then(() => redis.ping()), failure]);
    return redis;
  } catch (error) {
    redis.disconnect();
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(
      `Cannot reach Redis at ${address} (${code ?? message}). Check that it is running, and the URL.`,
    );
  } finally {
    clearTimeout(timer);
  }
}

/** A warning, if Redis is set to throw keys away when it is short of memory. */
export async function evictionWarning(redis: Redis, address: string): Promise<string | undefined> {
  // Hosted servers often forbid CONFIG, and a few forbid INFO too.
  const info = await redis.info('memory').catch(() => '');
  const policy = /^maxmemory_policy:(\S+)/m.exec(info)?.[1] ?? 'noeviction';
  if (policy === 'noeviction') return undefined;
  return `Redis at ${address} has maxmemory-policy ${policy}, so it may evict jobs. They are sent again, which costs time. Set it to noeviction.`;
}

/** Whether this is Redis's refusal to write when it has no memory left. */
export function isFull(error: unknown): boolean {
  return error instanceof Error && error.message.includes('OOM command not allowed');
}

/** Throws if Redis takes no writes. Workers cannot announce themselves to it then, and would seem to be absent. */
export async function tryWriting(redis: Redis): Promise<void> {
  await redis.set('playmark:probe', '', 'EX', 1);
}

/** What is wrong with Redis, from the error that a command gave. */
export function troubleWith(address: string, error: unknown): string {
  if (isFull(error))
    return `Redis at ${address} is full: it is out of memory. Raise its maxmemory, or clear some space.`;
  const isRefusal = error instanceof Error && error.name === 'ReplyError';
  return isRefusal
    ? `Redis at ${address} refuses commands (${error.message}).`
    : `Redis at ${address} stopped answering.`;
}

/** Redis's own expiry is the clock, so the machines' clocks need not agree. */
export async function announce(redis: Redis, id: string, presence: Presence): Promise<void> {
  await redis.set(`${PRESENCE}:${id}`, JSON.stringify(presence), 'EX', PRESENCE_LASTS_SECONDS);
  await redis.sadd(PRESENCE, id);
}

export async function withdraw(redis: Redis, id: string): Promise<void> {
  await redis.del(`${PRESENCE}:${id}`);
}

export async function presentWorkers(redis: Redis): Promise<Presence[]> {
  const ids = await redis.smembers(PRESENCE);
  const found = ids.length === 0 ? [] : await redis.mget(ids.map((id) => `${PRESENCE}:${id}`));
  const gone = ids.filter((_, index) => found[index] === null);
  if (gone.length > 0) await redis.srem(PRESENCE, gone);
  return found.flatMap((json) => (json === null ? [] : [JSON.parse(json) as Presence]));
}
