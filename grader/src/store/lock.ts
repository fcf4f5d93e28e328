import { randomBytes, randomInt } from 'node:crypto';
import fs from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { debug } from '../basics/debug';
import { fingerprint } from '../basics/file-name';
import { InputError } from '../basics/input-error';
import { shownPath } from '../basics/paths';
import { changing, remove } from '../basics/write-file';
import { outFiles } from './out-folder';

const renewEveryMs = 5000;
/** A writer on another machine cannot be asked whether it is alive, so a lock that is not renewed runs out. */
const runsOutAfterMs = 5 * 60_000;
const lockName = /^writer-(?<pid>\d+)-(?<machine>\w+)-(?<inode>\d+)-\w+\.lock$/;

export interface LockOptions {
  readonly signal?: AbortSignal;
  /** Called once, if another writer has the folder. */
  readonly onWait?: (pid: number) => void;
}

/** The processes whose ids this one can see. Containers may share a host's name and not its processes. */
function thisMachine(): string {
  const namespace = '/proc/self/ns/pid';
  return fingerprint([hostname(), fs.existsSync(namespace) && fs.readlinkSync(namespace)]);
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A killed process keeps its id until its parent collects it, which in a container may be never.
    return !fs.existsSync('/proc/self') || !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'latin1'));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** The process id of a living writer other than `own`. It clears away the locks of dead ones. */
function otherWriter(folder: string, own?: string): number | undefined {
  for (const name of fs.readdirSync(folder)) {
    const [file, lock] = [path.join(folder, name), lockName.exec(name)?.groups];
    if (lock === undefined || file === own) continue;
    const renewedAt = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    // A lock with another inode came here in a copy of the folder.
    const isGone =
      lock.machine === thisMachine() && (lock.inode !== inodeOf(folder) || !isRunning(Number(lock.pid)));
    if (!isGone && Math.abs(Date.now() - renewedAt) < runsOutAfterMs) return Number(lock.pid);
    remove(file);
  }
  return undefined;
}

function inodeOf(folder: string): string {
  return String(fs.statSync(folder, { bigint: true }).ino);
}

/**
 * Each writer makes a file of its own, and then looks for another's. Of two that start together at least one sees
 * the other, and withdraws. No file is shared, so clearing a dead writer's lock can never remove a living one's.
 * @returns The lock's file, or the process id of the writer that has the folder.
 */
function tryLock(folder: string): string | number {
  const name = ['writer', process.pid, thisMachine(), inodeOf(folder), randomBytes(6).toString('hex')].join(
    '-',
  );
  const file = path.join(folder, `${name}.lock`);
  fs.writeFileSync(file, '');
  const other = otherWriter(folder, file);
  if (other !== undefined) remove(file);
  return other ?? file;
}

/** Removes `folder`, and those above it as far as `top`, while they are empty. */
function removeEmpty(folder: string, top: string | undefined): void {
  if (top === undefined) return;
  try {
    for (
      let each = folder;
      path.toNamespacedPath(each).length >= path.toNamespacedPath(top).length;
      each = path.dirname(each)
    )
      fs.rmdirSync(each);
  } catch {
    // It holds something.
  }
}

/**
 * Runs `work` as the output folder's only writer, after waiting for any other. Readers need no lock.
 * `work` is given a check, which throws if this process stood still for so long that the lock ran out.
 */
export async function withLock<Result>(
  out: string,
  { signal, onWait }: LockOptions,
  work: (requireLock: () => void) => Promise<Result>,
): Promise<Result> {
  const folder = outFiles(out).records;
  let made: string | undefined;
  const attempt = (): string | number => {
    made = fs.mkdirSync(folder, { recursive: true }) ?? made;
    try {
      return tryLock(folder);
    } catch (error) {
      // A writer that wrote nothing takes its empty folder away with it.
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return attempt();
      throw error;
    }
  };
  let held = changing(folder, attempt);
  if (typeof held === 'number') onWait?.(held);
  while (typeof held === 'number') {
    await sleep(randomInt(50, 250));
    signal?.throwIfAborted();
    held = changing(folder, attempt);
  }

  const file = held;
  debug(`locked ${out}`);
  const renewal = setInterval(() => fs.utimes(file, new Date(), new Date(), () => undefined), renewEveryMs);
  try {
    return await work(() => {
      if (!fs.existsSync(file))
        throw InputError.at(
          shownPath(out),
          undefined,
          'another run took this folder over. Run this one again.',
        );
    });
  } finally {
    clearInterval(renewal);
    remove(file);
    removeEmpty(folder, made);
  }
}
