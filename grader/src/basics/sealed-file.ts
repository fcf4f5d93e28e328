// A file of results that can be worked out again. Losing one, or failing to write it, costs only time.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { writeAtomically } from './write-file';

/** The file's first line. It covers the content too, so that damage is noticed. */
function sealOf(key: string, content: Uint8Array): Buffer {
  return Buffer.from(`${createHash('sha256').update(key).update(content).digest('hex')}\n`);
}

/** Nothing, if the file is missing or damaged, or was written under another key. */
export function readSealed(file: string, key: string): Buffer | undefined {
  try {
    const bytes = readFileSync(file);
    const start = bytes.indexOf('\n') + 1;
    const content = bytes.subarray(start);
    return sealOf(key, content).equals(bytes.subarray(0, start)) ? content : undefined;
  } catch {
    return undefined;
  }
}

export function writeSealed(file: string, key: string, content: Uint8Array): void {
  try {
    writeAtomically(file, Buffer.concat([sealOf(key, content), content]));
  } catch {
    // The folder may be read-only or full.
  }
}

export function readSealedJson<Value>(file: string, key: string): Value | undefined {
  const content = readSealed(file, key);
  return content && JSON.parse(content.toString());
}

export function writeSealedJson(file: string, key: string, value: unknown): void {
  writeSealed(file, key, Buffer.from(JSON.stringify(value)));
}
