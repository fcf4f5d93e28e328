import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { buildDigest } from '../basics/built';
import type { Files } from '../basics/files';
import { writeAtomically } from '../basics/write-file';
import type { Pair, Party } from './similarity';

/** An unchanged class gets its pairs from the last run, without loading TypeScript. */
export function cachedPairs(
  parties: readonly Party[],
  starter: Files,
  cacheFolder: string | undefined,
): Pair<number>[] {
  const find = (): Pair<number>[] => {
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    const { findPairs } = require('./find-pairs') as typeof import('./find-pairs');
    return findPairs(parties, starter);
  };
  if (cacheFolder === undefined) return find();

  // The build's digest covers the versions of TypeScript and Dolos too, so no release reads another's results.
  const inputs = createHash('sha256').update(JSON.stringify([buildDigest(), starter]));
  for (const { kind, files } of parties) inputs.update(JSON.stringify([kind, files]));
  // The seal covers the results too, so a damaged file is worked out again.
  const sealOf = (body: string): string => inputs.copy().update(body).digest('hex');

  const file = path.join(cacheFolder, 'similarity');
  const [seal, kept = ''] = readOrNothing(file).split('\n');
  if (seal === sealOf(kept)) return JSON.parse(kept) as Pair<number>[];
  const pairs = find();
  const body = JSON.stringify(pairs);
  writeAtomically(file, `${sealOf(body)}\n${body}`);
  return pairs;
}

function readOrNothing(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}
