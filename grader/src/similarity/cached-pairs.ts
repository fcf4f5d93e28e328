import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Files } from '../basics/files';
import { writeAtomically } from '../basics/write-file';
import type { Pair, Party } from './similarity';

/** The code that decides the pairs is part of the key, so no release reads another's results. */
const METHOD = ['tokens.ts', 'fingerprints.ts', 'neighbours.ts', 'find-pairs.ts', 'similarity.ts'];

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

  const inputs = createHash('sha256').update(JSON.stringify(starter));
  for (const source of METHOD) inputs.update(readFileSync(path.join(__dirname, source)));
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
