import type { Shape } from '../../../course/project-shape';

/** Room for a runner and its compiler, on top of the limit for the code. Half of it is added to each heap's limit. */
export const RUNNER_MEMORY_MB = 1024;

/** A project, ready for its own runner. */
export interface OwnProject {
  /** As base64, by path from its top. Its package.json gives the test script. */
  readonly files: Readonly<Record<string, string>>;
  readonly runner: Shape['runner'];
  /** The folder that holds its `node_modules`. */
  readonly packages?: string;
}

/** What one run of a suite may use, counted over all its processes. */
export interface Allowance {
  /** CPU time for starting the runner and loading the suite. */
  readonly loadMs: number;
  /** CPU time for each test, and for each block's hooks. */
  readonly stepMs: number;
  /** How long either may wait with nothing running. */
  readonly idleMs: number;
}

export interface RunSettings {
  /** With `false`, the project runs as an ordinary program of this user. */
  readonly contained: boolean;
  readonly allowance: Allowance;
  /** For the code. The runner is given more beside it. */
  readonly memoryMb: number;
  /** Folders that the sandbox must not show, wherever they are. */
  readonly hidden?: readonly string[];
}

/** For the instructor's own code, of which nothing is known yet. */
export const GENEROUS: Allowance = { loadMs: 120_000, stepMs: 30_000, idleMs: 120_000 };

/** How the four runners say that a test took too long. */
export const TIMED_OUT =
  /Exceeded timeout|Timeout - Async|Timeout of \d+ms|(test|hook) timed out|Promise resolution is still pending/i;
