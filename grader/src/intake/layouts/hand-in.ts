import type { DateOrder } from '../../basics/dates';
import type { Item } from '../archives/tree';
import type { Timed } from '../times';

/** Beside a `timeFault`, a `submittedAt` is good only for putting attempts in order. */
export interface Attempt extends Timed {
  readonly items: readonly Item[];
  readonly lmsName?: string;
}

/** What a download holds for one student or group, before the roster is consulted or any work is read. */
export interface HandIn {
  /** The LMS's own id. */
  readonly id: string;
  readonly name: string;
  /** What the download puts before the name, which may be the student's id or their group's name. */
  readonly label?: string;
  /** The earliest first. */
  readonly attempts: readonly Attempt[];
  readonly aliases?: readonly string[];
  readonly attention?: readonly string[];
  readonly flaggedLate?: boolean;
  readonly anonymous?: boolean;
  readonly group?: string;
  /** The times of earlier attempts whose files the download leaves out. */
  readonly absentAttempts?: readonly number[];
}

export interface LayoutContext {
  /** The course's time zone, for times that name none. */
  readonly zone: string;
  readonly order?: DateOrder;
  /** Whether the roster has this id. It settles names that can be split in two ways. */
  readonly isKnown: (id: string) => boolean;
}

/** A layout's reading of the top of a download. `strays` are the items that are not named as it names them. */
export interface Reading {
  readonly handIns: readonly HandIn[];
  readonly strays: readonly Item[];
}

export interface Parsed<T> {
  readonly item: Item;
  readonly parts: T;
}

/** Sorts items into those whose names parse, grouped by a key, and those that do not. */
export function groupParsed<T>(
  items: readonly Item[],
  parse: (item: Item) => T | undefined,
  keyOf: (parts: T) => string,
): { groups: Parsed<T>[][]; strays: Item[] } {
  const parsed = items.map((item) => ({ item, parts: parse(item) }));
  const matched = parsed.filter((entry): entry is Parsed<T> => entry.parts !== undefined);
  return {
    groups: [...groupBy(matched, ({ parts }) => keyOf(parts)).values()],
    strays: parsed.filter(({ parts }) => parts === undefined).map(({ item }) => item),
  };
}

export function groupBy<T, K>(values: Iterable<T>, keyOf: (value: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group === undefined) groups.set(key, [value]);
    else group.push(value);
  }
  return groups;
}

/** What the student handed in: a flat entry under the student's own name for it, or else a folder's contents. */
export function contentsOf(item: Item, ownName: string | undefined): readonly Item[] {
  if (ownName) return [{ ...item, name: ownName }];
  if (item.kind !== 'folder') return [item];
  try {
    return item.children();
  } catch {
    // Reading the work meets the same failure, and reports it against this student alone.
    return [item];
  }
}

export function byTime(a: Attempt, b: Attempt): number {
  return (a.submittedAt ?? 0) - (b.submittedAt ?? 0);
}
