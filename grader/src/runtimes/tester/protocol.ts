import type { Fault } from '../../boundary/fault';
import type { Shown } from '../../boundary/show';

/** What the host asks of the context that runs one file of a student's tests. */
export type Command =
  | { readonly do: 'load'; readonly file: string; readonly seed: number }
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
}

export const MOST_TESTS_A_FILE = 1000;
