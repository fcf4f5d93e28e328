import type { Files } from '../basics/files';
import type { CheckKind, CheckSettings } from './check-kind';
import type { HintSteps } from './hint-steps';
import type { Hint } from './hints';
import type { Policy } from './policy';
import type { Shape } from './project-shape';
import type { Criterion } from './scheme';

/** What one test may use. */
export interface Limits {
  readonly cpuSeconds: number;
  readonly memoryMb: number;
}

/** The solution with one deliberate mistake in it. */
export interface Mutant {
  readonly name: string;
  readonly hint?: string;
  /** Only the files that differ from the solution's, as `src/…`, with any patch applied. */
  readonly files: Files;
}

/** A correct solution that chooses differently wherever the spec leaves a choice. */
export interface Alternative {
  readonly name: string;
  /** The files to lay over the solution's, as `src/…`. */
  readonly files: Files;
}

/** A file that the code or the tests read. */
export interface Fixture {
  readonly base64: string;
  /** Whether students were given it. */
  readonly inStarter: boolean;
}

/** The text of the solved project's package.json and package-lock.json. */
export interface Packages {
  readonly manifest: string;
  readonly lock: string;
}

export type { CheckKind };

/**
 * All that evidence depends on, with the variants applied. It is plain JSON, so it can be hashed or sent
 * to another machine. Weights, deadlines and the like are not here, so changing them runs no code again.
 */
export interface Materials extends CheckSettings {
  readonly id: string;
  /** The course folder. Only `__dirname` in a hidden suite depends on it. */
  readonly root: string;
  readonly shape: Shape;
  /** The code and JSON of `starter/<id>/`: source, tests and what is provided. */
  readonly starter: Files;
  /** The code and JSON of `solution/<id>/`: source and tests. */
  readonly solution: Files;
  /** The marked suites, by path from the course folder: `grader/suites/<id>/moves.test.ts`, or `solution/<id>/…` if adopted. */
  readonly suites: Files;
  /** What the suites may import or read (helpers, fixtures, snapshots, `data/`), by path from the course folder. */
  readonly support: Files;
  /** An adopted project's fixtures, by path from its top. */
  readonly fixtures?: Readonly<Record<string, Fixture>>;
  /** Every file of an adopted solution that is in neither `solution` nor `fixtures`, as base64, by path from its top. */
  readonly otherFiles?: Readonly<Record<string, string>>;
  /** Only for an adopted project that has a lock file. */
  readonly packages?: Packages;
  /** The suites that run under the project's own runner, by path from its top. Absent if none does. */
  readonly together?: readonly string[];
  readonly mutants: readonly Mutant[];
  readonly alternatives: readonly Alternative[];
  /** The checks that the scheme and the settings call for. */
  readonly checks: readonly CheckKind[];
  readonly limits: Limits;
  /** Whether a declaration with a syntax error is replaced so that the rest of its file can run. */
  readonly rescue: boolean;
}

export interface Assignment {
  readonly id: string;
  readonly title: string;
  /** The handout's Markdown, with the variants applied. Empty if there is none. */
  readonly spec: string;
  /** The variants that are switched on. */
  readonly variants: readonly string[];
  /** Every variant that the scheme names. */
  readonly knownVariants: readonly string[];
  /** The written work to hand in, by name without extension: `report` takes report.md or report.pdf. */
  readonly documents: readonly string[];
  /** Its path in the course, for messages. */
  readonly schemeFile: string;
  /** The starter's files for which the course's own copy is always used, whatever is handed in. */
  readonly frozen: readonly string[];
  readonly scheme: readonly Criterion[];
  /** Absent if there is no hints.csv. */
  readonly hints?: readonly Hint[];
  /** Absent if there is no hint-steps.csv. */
  readonly hintSteps?: readonly HintSteps[];
  /** What the scheme's marks add up to. */
  readonly total: number;
  readonly policy: Policy;
  readonly materials: Materials;
}
