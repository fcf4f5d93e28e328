import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { threadId } from 'node:worker_threads';
import { debug } from './debug';
import { InputError } from './input-error';

const openElsewhere = 'If it is open in another program, close it.';
const hints: Record<string, string> = {
  EBUSY: openElsewhere,
  EPERM: openElsewhere,
  ENOSPC: 'The disk is full.',
  EDQUOT: 'Your quota on the disk is used up.',
};
const longestPauseMs = 1280;

/** Matches the name of a half-written file that a killed process left. */
export const DRAFT_NAME = /^\.playmark-[\d-]+\.tmp$/;

/** Runs an action that changes `file`, and puts a refusal by the system into plain words. */
export function changing<Result>(file: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const { code = '', syscall } = error as NodeJS.ErrnoException;
    if (syscall === undefined && !(code in hints)) throw error;
    const why = `the file cannot be written (${code}). ${hints[code] ?? ''}`.trim();
    throw Object.assign(InputError.at(file, undefined, why), { cause: error });
  }
}

/** Windows refuses to rename or remove a file while a virus scanner or an indexer has it open. */
function withRetries(action: () => void): void {
  for (let pauseMs = 10; ; pauseMs *= 2) {
    try {
      return action();
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (pauseMs > longestPauseMs || !['EBUSY', 'EPERM', 'EACCES'].includes(code)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs);
    }
  }
}

export function rename(from: string, to: string): void {
  changing(to, () => withRetries(() => fs.renameSync(from, to)));
  debug(`wrote ${to}`);
}

/** Removes a file or a folder, if it is there. */
export function remove(file: string): void {
  changing(file, () => withRetries(() => fs.rmSync(file, { recursive: true, force: true })));
}

/** The SHA-256 of a file of any size, or nothing if there is no such file. */
export function fileDigest(file: string): string | undefined {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  const [hash, part] = [createHash('sha256'), Buffer.allocUnsafe(Math.min(stats.size + 1, 1 << 20))];
  const fd = fs.openSync(file, 'r');
  try {
    for (let length; (length = fs.readSync(fd, part)) > 0;) hash.update(part.subarray(0, length));
  } finally {
    fs.closeSync(fd);
  }
  return hash.digest('hex');
}

function replace(
  file: string,
  parts: Iterable<string | Uint8Array>,
  isSame?: (draft: string) => boolean,
): void {
  const draft = path.join(path.dirname(file), `.playmark-${process.pid}-${threadId}.tmp`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const fd = fs.openSync(draft, 'w');
  try {
    try {
      for (const part of parts) fs.writeFileSync(fd, part);
    } finally {
      fs.closeSync(fd);
    }
    if (!isSame?.(draft)) rename(draft, file);
  } finally {
    if (fs.existsSync(draft)) remove(draft);
  }
}

/** Leaves the old file or the new one, never part of one. A file that would not change is not touched. */
export function writeAtomically(file: string, content: string | Uint8Array): void {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  changing(file, () => {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    const isSame = stats?.isFile() && stats.size === bytes.length && fs.readFileSync(file).equals(bytes);
    if (!isSame) replace(file, [bytes]);
  });
}

/** The same, for a file that may be too long for one string. */
export function writeInParts(file: string, parts: Iterable<string>): void {
  changing(file, () => replace(file, parts, (draft) => fileDigest(draft) === fileDigest(file)));
}

/** For a file that a person will type in. It says whether it wrote one. */
export function writeOnce(file: string, content: string | Uint8Array): boolean {
  if (fs.existsSync(file)) return false;
  writeAtomically(file, content);
  return true;
}
