import { readFileSync } from 'node:fs';
import type { z } from 'zod';
import { debug } from '../basics/debug';
import { isFile } from '../basics/folders';
import { InputError } from '../basics/input-error';
import { writeAtomically } from '../basics/write-file';

const format = 1;

export function refuseNewerFormat(file: string, found: unknown, known: number): void {
  if (typeof found === 'number' && found > known)
    throw InputError.at(
      file,
      undefined,
      'a newer release of Playmark wrote this. Update Playmark to read it.',
    );
}

export function writeStored(file: string, value: object): void {
  writeAtomically(file, `${JSON.stringify({ format, ...value })}\n`);
}

/** One of the output folder's own small records. It gives nothing if the file is absent or damaged. */
export function readStored<Value>(file: string, shape: z.ZodType<Value>): Value | undefined {
  if (!isFile(file)) return undefined;
  debug(`read ${file}`);
  let stored: { format?: unknown } | null;
  try {
    stored = JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
  refuseNewerFormat(file, stored?.format, format);
  return shape.safeParse(stored).data;
}
