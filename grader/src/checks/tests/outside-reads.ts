import type { Materials } from '../../course/assignment';

/** Node's modules through which a suite can learn something that is not in its materials. */
const REACHES_OUTSIDE =
  /^(node:)?(fs\/promises|child_process|https?|http2|net|tls|dgram|dns|worker_threads|sqlite)$/;

const readers = new WeakSet<Materials>();

/** No cache key covers what such a suite read, so its evidence is not kept. */
export function readsOutside(materials: Materials): boolean {
  return readers.has(materials);
}

export function noteOutsideRead(materials: Materials): void {
  readers.add(materials);
}

export function noteImport(materials: Materials, specifier: string): void {
  if (REACHES_OUTSIDE.test(specifier)) noteOutsideRead(materials);
}
