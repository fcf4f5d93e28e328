import { rmSync } from 'node:fs';
import path from 'node:path';
import { entriesOf } from './folders';

/** Removes the files that an earlier run wrote and this one did not. Only names that match `own` are touched. */
export function removeStale(folder: string, own: RegExp, current: Iterable<string>): void {
  // A file system may give a name back in another letter case or Unicode form.
  const fold = (name: string): string => name.normalize('NFC').toLowerCase();
  const kept = new Set([...current].map(fold));
  for (const name of entriesOf(folder)) {
    if (own.test(name) && !kept.has(fold(name))) rmSync(path.join(folder, name), { force: true });
  }
}
