import type { Evidence, TestResult } from '../checks/evidence';
import type { CheckKind, Materials } from '../course/assignment';
import type { Files } from '../basics/files';
import type { Layers } from '../sandbox/layers';

/** The hidden suites, as they ran against the solution. */
export interface Survey {
  /** Every hidden test. This list is the denominator of every mark. */
  readonly tests: readonly TestResult[];
  /** Mistakes in the suites themselves, each as `file:line: what to do`. Nothing can be graded until they are mended. */
  readonly faults: readonly string[];
}

/** `error` is the grader's own fault, and never a mark. */
export type Outcome =
  | { readonly kind: 'examined'; readonly evidence: Evidence; readonly cached: boolean }
  | { readonly kind: 'error'; readonly message: string };

export interface ExamineOptions {
  /** By default, those that the materials call for. */
  readonly checks?: readonly CheckKind[];
  /** With `false`, every `expect` in the hidden suites passes, so only a throw or a limit fails a test. */
  readonly assertions?: boolean;
  /** Only these hidden suites are run, and nothing is cached. */
  readonly suites?: readonly string[];
  /** With `false`, syntax faults are not looked for, and nothing is cached. */
  readonly syntax?: boolean;
}

/** Turns submissions into evidence. Ask for a whole class at once: it queues the work itself. */
export interface Examiner {
  readonly layers: Layers;
  survey(materials: Materials): Promise<Survey>;
  /** @param files The submission's own `src/…` and `test/…` files. They are laid over the starter's. */
  examine(materials: Materials, files: Files, options?: ExamineOptions): Promise<Outcome>;
  close(): Promise<void>;
}

export interface ExaminerOptions {
  /** How many submissions are examined at once. By default, one for each core. */
  readonly jobs?: number;
  /** Where evidence is kept between runs. Without it, nothing is cached. */
  readonly cacheFolder?: string;
  /** A Redis URL. With it, the work goes to `playmark worker` processes. */
  readonly queue?: string;
  /** Refuses to start without bubblewrap. */
  readonly requireSandbox?: boolean;
  /** Lets the suites under `together` run where there is no bubblewrap. */
  readonly uncontained?: boolean;
  /** Is told of anything amiss that does not stop the work. */
  readonly warn?: (text: string) => void;
}
