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

/** What the host asks of the context that runs one file of a student's tests. */
export type Command =
  | { readonly do: 'load'; readonly file: string; readonly seed: number; readonly tracing?: Tracing }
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
}

export const MOST_TESTS_A_FILE = 1000;
