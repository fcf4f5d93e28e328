import path from 'node:path';
import { buildDigest } from '../basics/built';
import type { Files } from '../basics/files';
import { readSealedJson, writeSealedJson } from '../basics/sealed-file';
import { digestOf } from '../runner/cache';
import type { Pair, Party } from './similarity';

/** Each party's hashes in base64, by a digest of its files. */
type KeptHashes = Record<string, string>;

const toText = (hashes: Uint32Array): string =>
  Buffer.from(hashes.buffer, hashes.byteOffset, hashes.byteLength).toString('base64');
/** The copy starts at a multiple of four bytes, as a Buffer may not. */
const fromText = (text: string): Uint32Array =>
  new Uint32Array(new Uint8Array(Buffer.from(text, 'base64')).buffer);

/** An unchanged class gets its pairs from the last run, without loading TypeScript. In another, only new work is read. */
export async function cachedPairs(
  parties: readonly Party[],
  starter: Files,
  cacheFolder: string | undefined,
): Promise<Pair<number>[]> {
  if (cacheFolder === undefined) return (await import('./find-pairs')).findPairs(parties, starter);

  // The build's digest covers the versions of TypeScript and Dolos too, so no release reads another's results.
  const courseKey = digestOf(buildDigest(), starter);
  const digests = parties.map(({ files }) => digestOf(files));
  const classKey = digestOf(
    courseKey,
    digests,
    parties.map(({ kind }) => kind),
  );
  const pairsFile = path.join(cacheFolder, 'similarity');
  const known = readSealedJson<Pair<number>[]>(pairsFile, classKey);
  if (known !== undefined) return known;

  const hashesFile = path.join(cacheFolder, 'similarity-hashes');
  const earlier = readSealedJson<KeptHashes>(hashesFile, courseKey) ?? {};
  const kept: KeptHashes = {};
  const { findPairs } = await import('./find-pairs');
  const pairs = findPairs(parties, starter, (index, workOut) => {
    const digest = digests[index];
    return fromText((kept[digest] ??= earlier[digest] ?? toText(workOut())));
  });
  writeSealedJson(hashesFile, courseKey, kept);
  writeSealedJson(pairsFile, classKey, pairs);
  return pairs;
}
