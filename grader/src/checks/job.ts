import type { CheckKind } from '../course/assignment';
import type { Files } from '../basics/files';
import type { Evidence, TestName, TestResult } from './evidence';
import type { Allowance } from './tests/together/own-project';

/** What the solution did with the course's files under one suite. Each is an absolute path, as code sees it. */
export interface FileUse {
  readonly read: readonly string[];
  /** It learned that these are there, or wrote over them. */
  readonly named: readonly string[];
  readonly changed: readonly string[];
  /** What it had the suite's own functions do, each as `read data/a.txt`. */
  readonly throughSuite?: readonly string[];
}

/** What running the suites on the solution showed that every submission is to be held to. */
export interface Plan {
  readonly tests: readonly TestName[];
  /** The solution's exports, by file. */
  readonly exports: Readonly<Record<string, readonly string[]>>;
  /** The time that the solution was allowed for carrying values, by `testKey`. */
  readonly carryingMs: Readonly<Record<string, number>>;
  /** By the suite's key in the materials. */
  readonly fileUse?: Readonly<Record<string, FileUse>>;
  /** What each suite that runs together may use. */
  readonly allowances?: Readonly<Record<string, Allowance>>;
}

export interface Surveyed extends Plan {
  readonly tests: readonly TestResult[];
  readonly faults: readonly string[];
}

/** A piece of work that needs nothing but the materials, so it can be done anywhere. */
export type Job = {
  /** Set on a second attempt, which takes dearer precautions against a suite that a wild result sends into a loop. */
  readonly careful?: boolean;
  /** Whether suites may run together where there is no bubblewrap. */
  readonly uncontained?: boolean;
  /** A digest of each package that the suites import, by name. A worker with other copies refuses the job. */
  readonly packages?: Readonly<Record<string, string>>;
} & (
  | { readonly kind: 'survey' }
  | {
      readonly kind: 'examine';
      readonly files: Files;
      /** In the order in which they run. */
      readonly checks: readonly CheckKind[];
      /** Evidence from the cache that one of them needs. */
      readonly known?: Partial<Evidence>;
      readonly plan?: Plan;
      readonly assertions: boolean;
      /** With `false`, syntax faults are not looked for, and none is given. */
      readonly syntax?: boolean;
    }
);

export interface JobResult {
  readonly survey?: Surveyed;
  readonly evidence?: Evidence;
  /** The checks whose results must not be kept. */
  readonly uncertain: readonly CheckKind[];
  /** The checks whose results stand, but are not to be cached. */
  readonly unsteady?: readonly CheckKind[];
  /** Whether the suites read something that is not in the materials. The result is sound, but cannot be cached. */
  readonly readOutside?: boolean;
  /** Whether a tool was stopped at its time limit. None of the result is kept. */
  readonly toolStopped?: boolean;
}
