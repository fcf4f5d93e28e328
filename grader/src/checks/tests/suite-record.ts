import type { Fault } from '../../boundary/fault';
import type { Call } from '../evidence';
import type { FileUse } from '../job';

/** How a test ended. */
export interface Ending {
  readonly titles: string[];
  readonly failure?: Failure;
  /** The time allowed for carrying values, in it and in the set-up just before it. */
  readonly carryingMs: number;
  readonly ignoredFailure?: boolean;
}

export interface Failure {
  readonly fault: Fault;
  readonly call?: Call;
  readonly printed?: string;
}

/** What is known of one suite file so far. It outlives each run, as a run ends when its subject is stopped. */
export interface SuiteRecord {
  /** The tests that have ended, by their titles and, among namesakes, their turn. */
  readonly ended: Map<string, Ending>;
  /** The `describe` bodies that could not finish, by their titles. The file's own has none. */
  readonly brokenBlocks: Map<string, Failure>;
  readonly unloadable: Map<string, Fault>;
  readonly exportsSeen: Map<string, readonly string[]>;
  /** What the suite's author must mend. */
  readonly advice: Set<string>;
  /** What the solution did with the course's files. */
  fileUse?: FileUse;
}
