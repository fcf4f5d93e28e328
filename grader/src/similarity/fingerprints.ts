import { WinnowFilter } from '@dodona/dolos-core';
import type { Files } from '../basics/files';
import { passagesOf } from './tokens';

/** A match must be this many tokens long to count, and one that is `WINDOW - 1` longer is sure to be found. */
const RUN = 15;
const WINDOW = 4;

export interface Fingerprint {
  readonly hash: number;
  readonly file: string;
  readonly firstLine: number;
  readonly lastLine: number;
}

/** @param window 1 keeps every run of tokens, as is needed to recognise any part of the starter. */
export function fingerprintsOf(files: Files, window = WINDOW): Fingerprint[] {
  const filter = new WinnowFilter(RUN, window);
  return Object.entries(files).flatMap(([file, text]) =>
    passagesOf(text).flatMap(({ tokens, lines }) =>
      filter
        .fingerprints(tokens)
        .map(({ hash, start, stop }) => ({ hash, file, firstLine: lines[start], lastLine: lines[stop] })),
    ),
  );
}

/** The distinct hashes, in order. */
export function hashesOf(files: Files, ignored: ReadonlySet<number>): Uint32Array {
  const hashes = new Set(fingerprintsOf(files).map(({ hash }) => hash));
  return Uint32Array.from([...hashes].filter((hash) => !ignored.has(hash))).sort();
}
