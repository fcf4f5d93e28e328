import type { Handle } from './handle';
import type { Shape } from './shapes';
import { forEachInnerObject, type Snapshot } from './snapshot';

/**
 * `data` is copied and kept in step. A `prototype` is too, for as long as the two sides talk. A `function` or an
 * `instance` stays where it is, and the other side gets a handle.
 */
export type Role = 'data' | 'prototype' | 'function' | 'instance' | 'promise' | 'symbol';

export interface Entry {
  readonly id: number;
  /** The original if it is `mine`; otherwise the copy or the handle's proxy. */
  readonly value: object;
  readonly mine: boolean;
  readonly role: Role;
  readonly shape?: Shape;
  readonly handle?: Handle;
  snapshot?: Snapshot;
  settle?: (fulfilled: boolean, value: unknown) => void;
  /** The name under which a function was first seen. */
  label?: string;
  /** The last walk that visited this entry. */
  visit: number;
}

/** Every entry has all its fields from the start, so that V8 sees only one layout. */
export function newEntry(
  id: number,
  mine: boolean,
  role: Role,
  value: object,
  shape?: Shape,
  handle?: Handle,
): Entry {
  return {
    id,
    value,
    mine,
    role,
    shape,
    handle,
    snapshot: undefined,
    settle: undefined,
    label: undefined,
    visit: 0,
  };
}

const { set: setWeakly } = WeakMap.prototype;

/** Every object that has crossed, by its id and by itself, which is how identity survives the crossing. */
export class Ledger {
  /** The entries that have a shape, oldest first. */
  mirrored: Entry[] = [];
  /** Roughly how many comparisons keeping in step has cost so far. */
  work = 0;
  /** The built-in classes that the leading side has handed over. No others cross as values. */
  readonly handedIntrinsics = new Set<string>();
  /** The tests' values that take the place of a module or a global, and whether their members are shown too. */
  readonly mocks = new WeakMap<object, 'whole' | 'call'>();
  private readonly byId = new Map<number, Entry>();
  private readonly byValue = new Map<unknown, Entry>();
  private lastId: number;
  private walks = 0;

  /** @param leads True on the side that runs the tests, whose ids are even. */
  constructor(readonly leads: boolean) {
    this.lastId = leads ? 0 : -1;
  }

  newId(): number {
    return (this.lastId += 2);
  }

  newWalk(): number {
    return ++this.walks;
  }

  isFreeForOtherSide(id: number): boolean {
    return Number.isSafeInteger(id) && id > 0 && id % 2 === (this.leads ? 1 : 0) && !this.byId.has(id);
  }

  add(entry: Entry): Entry {
    this.byId.set(entry.id, entry);
    this.byValue.set(entry.value, entry);
    if (entry.shape !== undefined) this.mirrored.push(entry);
    return entry;
  }

  withId(id: number): Entry | undefined {
    return this.byId.get(id);
  }

  of(value: unknown): Entry | undefined {
    return this.byValue.get(value);
  }

  remove(entries: readonly Entry[]): void {
    if (entries.length === 0) return;
    for (let index = 0; index < entries.length; index++) {
      this.byId.delete(entries[index].id);
      this.byValue.delete(entries[index].value);
    }
    this.mirrored = this.mirrored.filter((entry) => this.byId.has(entry.id));
  }

  /** Forgets the data that crossed after `older` was noted, unless something older leads to it. */
  releaseAllBut(older: ReadonlySet<Entry>): number[] {
    const walk = this.newWalk();
    const pending = this.mirrored.filter((entry) => older.has(entry) || entry.role === 'prototype');
    const reach = (child: object): void => {
      const entry = this.of(child);
      if (entry !== undefined && entry.visit !== walk) pending.push(entry);
    };
    for (let entry = pending.pop(); entry !== undefined; entry = pending.pop()) {
      if (entry.visit === walk) continue;
      entry.visit = walk;
      if (entry.snapshot !== undefined) forEachInnerObject(entry.snapshot, reach);
    }
    const released = this.mirrored.filter((entry) => entry.visit !== walk);
    this.remove(released);
    return released.map(({ id }) => id);
  }

  /**
   * Forgets the data that no code on this side can reach any more. Without this, a test that makes a thousand
   * calls would compare a thousand dead boards on each.
   */
  releaseGarbage(collectGarbage: () => void, mustKeep: (value: object) => boolean): number[] {
    const entries = new WeakMap<object, Entry>();
    const candidates = this.holdWeakly(entries, mustKeep);
    collectGarbage();
    const released = [];
    for (const [id, reference] of candidates) {
      const survivor = reference.deref();
      if (survivor === undefined) released.push(id);
      else this.add(entries.get(survivor) as Entry);
    }
    return released;
  }

  private holdWeakly(
    entries: WeakMap<object, Entry>,
    mustKeep: (value: object) => boolean,
  ): [number, WeakRef<object>][] {
    const loose = this.mirrored.filter((entry) => entry.role === 'data' && !mustKeep(entry.value));
    this.remove(loose);
    return loose.map((entry) => {
      setWeakly.call(entries, entry.value, entry);
      return [entry.id, new WeakRef(entry.value)];
    });
  }
}
