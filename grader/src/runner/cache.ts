import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { debug } from '../basics/debug';
import { writeAtomically } from '../basics/write-file';

export function digestOf(...parts: readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex');
}

/** JSON values in files, by key. An entry that is missing or damaged is simply not there. */
export class Cache {
  constructor(private readonly folder: string) {}

  get<Value>(key: string): Value | undefined {
    let value: Value | undefined;
    try {
      const [checksum, json] = readFileSync(this.fileFor(key), 'utf8').split('\n');
      if (checksum === checksumOf(key, json)) value = JSON.parse(json);
    } catch {
      // It is examined afresh.
    }
    debug(`cache ${value === undefined ? 'miss' : 'hit'} ${this.fileFor(key)}`);
    return value;
  }

  set(key: string, value: unknown): void {
    const json = JSON.stringify(value);
    try {
      writeAtomically(this.fileFor(key), `${checksumOf(key, json)}\n${json}`);
    } catch {
      // A cache that cannot be written costs only time.
    }
  }

  private fileFor(key: string): string {
    return path.join(this.folder, key.slice(0, 2), key.slice(2, 32));
  }
}

function checksumOf(key: string, json: string): string {
  return createHash('sha256').update(key).update(json).digest('hex');
}
