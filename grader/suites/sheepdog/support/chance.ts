import { createHash } from 'node:crypto';

/** Repeatable numbers from 0 up to but not including 1. Neighbouring seeds give unrelated numbers. */
export function chance(seed: number): () => number {
  let draws = 0;
  return () => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
}
