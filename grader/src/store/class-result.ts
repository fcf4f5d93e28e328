import type { Evidence } from '../checks/evidence';
import type { Assignment } from '../course/assignment';
import type { Mark } from '../marking/mark';

/** What a mark was worked out from. When one of these differs between two runs, that is why the mark moved. */
export interface Fingerprints {
  readonly work: string;
  /** The hidden suites, the starter, the solution and the mutants. */
  readonly suites: string;
  /** The scheme and assignment.yaml. */
  readonly settings: string;
}

/** One student's line of results.json. */
export interface StudentResult {
  readonly id: string;
  readonly name: string;
  readonly aliases: readonly string[];
  /** Who marks their work first, where there are several markers. */
  readonly marker?: string;
  readonly submittedAt?: number;
  readonly fingerprints: Fingerprints;
  /** What was put right as the work was read, or why it could not be. Fit for the student. */
  readonly remarks: readonly string[];
  readonly mark: Mark;
  /** Absent if the status is `missing`, `unreadable` or `error`. */
  readonly evidence?: Evidence;
}

/** Something that a person must look into. */
export interface Attention {
  /** Absent when it is about the class as a whole. */
  readonly studentId?: string;
  readonly text: string;
}

export interface ClassResult {
  readonly assignment: Assignment;
  /** Sorted by id. */
  readonly students: readonly StudentResult[];
  /** The most pressing first. It includes each student's own `mark.attention`. */
  readonly attention: readonly Attention[];
}
