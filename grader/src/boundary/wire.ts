/** The messages that cross the boundary, as JSON. Whoever receives one trusts none of these types. */

/**
 * One value. JSON's own primitives stand for themselves, `[7]` is the object whose id is 7, and any other
 * list starts with a `Tag`.
 */
export type Wire = number | string | boolean | null | readonly unknown[];

export const Tag = {
  undefined: 'u',
  oddNumber: 'n',
  bigint: 'b',
  wellKnownSymbol: 'w',
  registeredSymbol: 'r',
  intrinsic: 'i',
  hole: 'h',
  /** A property of a handle whose value must be asked for. */
  unfetched: '?',
} as const;

export const HOLE = Symbol('hole');
export const UNFETCHED = Symbol('unfetched');

export const Flag = { enumerable: 1, writable: 2, configurable: 4, accessor: 8 } as const;

/** How far an object is closed to change. */
export const Lock = { open: 0, unextendable: 1, sealed: 2, frozen: 3 } as const;

/** For an accessor, `value` is the getter. */
export type WireProperty = readonly [key: Wire, flags: number, value: Wire, setter?: Wire];

/** Tells the other side of an object that it has not met. `prototype` is 0 for the usual one of its kind. */
export type Introduction = readonly [id: number, kind: string, prototype: Wire, seed: readonly Wire[]];

/** All that a mirrored object now holds, or all that a handle now shows. */
export type State = readonly [
  id: number,
  lock: number,
  content: readonly Wire[],
  properties: readonly WireProperty[],
];

export type Settlement = readonly [id: number, fulfilled: boolean, value: Wire];

export interface Message {
  /** `return`, `throw`, or the name of what is asked for. */
  readonly op: string;
  readonly values: readonly Wire[];
  readonly introductions?: readonly Introduction[];
  readonly states?: readonly State[];
  readonly settlements?: readonly Settlement[];
  /** What has changed around the code since the last message: a global, a mocked module, a file, the date. */
  readonly updates?: readonly (readonly Wire[])[];
  /** Objects that need no longer be kept in step. */
  readonly released?: readonly number[];
  /** Marks the first message of a test, and seeds its chance. */
  readonly seed?: number;
  /** What the code printed since the last message. */
  readonly printed?: string;
  /** The sender's clock, once it has moved. */
  readonly time?: number;
  /** Something of Node's that the code has reached for, and that the sandbox lacks. */
  readonly lacks?: string;
}

/** The most values in one message, and in one value with its shared parts written out. */
export const MOST_VALUES = 2_000_000;

/** A value or a message that is too big to carry. */
export class TooBig extends Error {}

/** A message that no honest peer sends, or a value that is built to deceive a matcher. */
export class Forged extends Error {}

export function demand(condition: unknown, complaint = 'The reply was malformed.'): asserts condition {
  if (!condition) throw new Forged(complaint);
}

/** A list from the other side, checked to be one. */
export function listOf<Item>(list: readonly Item[] | undefined): readonly Item[] {
  demand(list === undefined || Array.isArray(list));
  return list ?? [];
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' ? value !== null : typeof value === 'function';
}
