import type { z } from 'zod';
import type { Files } from '../basics/files';
import type { Materials } from '../course/assignment';
import type { CheckDeclaration } from '../course/check-declaration';
import type { CheckKind } from '../course/check-kind';
import type { SandboxPool, SandboxSlot } from '../runtimes/sandboxes';
import type { Evidence, EvidenceOf } from './evidence';
import type { Plan } from './job';

/** One submission, and what a check may use to examine it. */
export interface Examination {
  readonly materials: Materials;
  /** The submission's own files, without the starter's. */
  readonly files: Files;
  /** The syntax faults, and the evidence of the checks that this one `needs`. */
  readonly evidence: Evidence;
  readonly sandboxes: SandboxPool;
  /** What a student's own tests print is shown to the student, so they never share the hidden tests' process. */
  readonly ownTestsSlot: SandboxSlot;
  /** There for a check that `needsPlan`. */
  readonly plan?: Plan;
  /** With `false`, every `expect` in the hidden suites passes. */
  readonly assertions: boolean;
  /** Whether this is a second attempt. */
  readonly careful: boolean;
  /** Whether suites may run together where there is no bubblewrap. */
  readonly uncontained: boolean;
}

export interface CheckResult<Found> {
  readonly evidence: Found;
  /** Whether something other than the work, such as the wall clock, may have decided it. It is then tried again alone, and never cached. */
  readonly uncertain?: boolean;
  /** Whether it stands, but might come out otherwise another time. It is never cached. */
  readonly unsteady?: boolean;
}

/** All that a check's evidence depends on, beside the grader, the starter and the checks that it `needs`. */
export interface CacheKey {
  /** The parts of a submission that it reads. */
  readonly work: readonly ('source' | 'tests')[];
  /** Whether it runs code, so that the limits and the kind of sandbox matter. */
  readonly runsCode: boolean;
  /** The parts of the materials that it reads, as JSON. */
  materials?(materials: Materials): unknown;
}

/** A kind of check. Every command loads these, so `run` and `settingFaults` import their tools when they are called. */
export interface Check<
  Kind extends CheckKind = CheckKind,
  Keys extends z.ZodRawShape = z.ZodRawShape,
> extends CheckDeclaration<Kind, Keys> {
  /** Checks whose evidence it reads. They come before it in the list. */
  readonly needs?: readonly CheckKind[];
  /** Whether it needs what running the hidden suites on the solution showed. */
  readonly needsPlan?: boolean;
  readonly cacheKey: CacheKey;
  /** A check that has this only gives advice, and runs as a job of its own. It is the evidence if that is needless or fails. */
  readonly blank?: EvidenceOf<Kind>;
  /** Whether such a check has anything to do, given the others' evidence. */
  hasWork?(evidence: Evidence): boolean;
  /** It throws only for the grader's own faults. */
  run(examination: Examination): Promise<CheckResult<EvidenceOf<Kind>>>;
  /** Mistakes in assignment.yaml that only its tools can find, each as a sentence that says what to do. */
  settingFaults?(materials: Materials): Promise<string[]>;
}
