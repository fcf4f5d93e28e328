import { createHash } from 'node:crypto';
import path from 'node:path';
import { debug } from '../basics/debug';
import { readSealedJson, writeSealedJson } from '../basics/sealed-file';

export function digestOf(...parts: readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex');
}

/** JSON values in files, by key. An entry that is missing or damaged is simply not there. */
export class Cache {
  constructor(private readonly folder: string) {}

  get<Value>(key: string): Value | undefined {
    const value = readSealedJson<Value>(this.fileFor(key), key);
    debug(`cache ${value === undefined ? 'miss' : 'hit'} ${this.fileFor(key)}`);
    return value;
  }

  set(key: string, value: unknown): void {
    writeSealedJson(this.fileFor(key), key, value);
  }

  private fileFor(key: string): string {
    return path.join(this.folder, key.slice(0, 2), key.slice(2, 32));
  }
}
