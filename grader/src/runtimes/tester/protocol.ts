import type { Fault } from '../../boundary/fault';
import type { Shown } from '../../boundary/show';

/** The global through which rewritten test code reports its calls. */
export const NOTE_FUNCTION = '__playmarkNote';
export const MOST_NOTES = 300;

/** A call, the value given to `expect`, or a matcher with its arguments. */
export type NoteKind = 'call' | 'actual' | 'expected';
export type Note = readonly [kind: NoteKind, digest: number];

export interface Tracing {
  /** If this is given, a test is stopped at its first note that is not among these. */
  readonly known?: readonly number[];
}

/** What one test did. */
export interface Trace {
  readonly notes: readonly Note[];
  /** The digests of what its file has done so far outside the tests, as it loaded and in hooks. */
  readonly setUp: readonly number[];
}

/** Asks for the calls that tests make to be held to the game's contracts. */
export interface Watching {
  /** The `what` of a choice that is to be made otherwise. */
  readonly otherwise?: string;
}

/** A call that broke its contract. */
export interface CallBreach {
  readonly kind: 'changed' | 'random' | 'shape';
  /** The export that was called, or that gave the object whose method was. */
  readonly owner: string;
  readonly call: { readonly name: string; readonly args: readonly Shown[] };
  readonly problem: string;
  readonly rule?: string;
  readonly gaveUndefined: boolean;
}

export interface Watched {
  readonly breach?: CallBreach;
  /** The `what` of each open choice in the functions that were called. */
  readonly choices: readonly string[];
}

/** What the host asks of the context that runs one file of a student's tests. */
export type Command =
  | {
      readonly do: 'load';
      readonly file: string;
      readonly seed: number;
      readonly tracing?: Tracing;
      readonly watching?: Watching;
    }
  /** Runs the `beforeAll` hooks that the test needs and that have not run yet. */
  | { readonly do: 'prepare'; readonly index: number }
  | { readonly do: 'run'; readonly index: number; readonly seed: number };

export interface ListedTest {
  readonly titles: readonly string[];
  /** The test's compiled source, by which a public test is known. */
  readonly body: string;
  readonly hasSetUp: boolean;
}

export interface Report {
  readonly op: 'done';
  readonly tests?: readonly ListedTest[];
  readonly fault?: Fault;
  readonly call?: { readonly name: string; readonly args: readonly Shown[] };
  readonly printed?: string;
  readonly trace?: Trace;
  readonly watched?: Watched;
}

export const MOST_TESTS_A_FILE = 1000;
