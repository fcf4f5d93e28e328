import type { Entry, Ledger } from './ledger';
import { forEachChild } from './snapshot';
import { isObject, MOST_VALUES, TooBig } from './wire';

const CHARACTERS_A_VALUE = 16;

/**
 * Refuses a value that is small only because its parts are shared. `a = [a, a]`, 26 times over, takes a few
 * hundred bytes to send and more than a whole heap to compare or print. A part that leads to a cycle cannot
 * be written out, so it counts once: cells that know their neighbours are no explosion.
 */
export function refuseExplosion(ledger: Ledger, roots: readonly Entry[]): void {
  /** 0 for an entry that is still being measured. */
  const sizes = new Map<Entry, number>();
  const cyclic = new Set<Entry>();
  const entryOf = (child: unknown): Entry | undefined => (isObject(child) ? ledger.of(child) : undefined);
  const pending = roots.map((entry) => ({ entry, opened: false }));

  function sizeWithin(outer: Entry, inner: Entry): number {
    const size = sizes.get(inner) ?? 1;
    if (size === 0 || cyclic.has(inner)) cyclic.add(outer);
    if (size > 0 && cyclic.has(inner)) sizes.set(inner, 1);
    return Math.max(size, 1);
  }

  for (let top = pending.pop(); top !== undefined; top = pending.pop()) {
    const { entry, opened } = top;
    if (entry.snapshot === undefined || (!opened && sizes.has(entry))) continue;
    let size = 1;
    if (!opened) pending.push({ entry, opened: true });
    forEachChild(entry.snapshot, (child) => {
      const inner = entryOf(child);
      if (inner === undefined) size += typeof child === 'string' ? 1 + child.length / CHARACTERS_A_VALUE : 1;
      else if (opened) size += sizeWithin(entry, inner);
      else pending.push({ entry: inner, opened: false });
    });
    if (size > MOST_VALUES) throw new TooBig();
    sizes.set(entry, opened ? size : 0);
    ledger.work += entry.snapshot.content.length + entry.snapshot.properties.length + 20;
  }
}
