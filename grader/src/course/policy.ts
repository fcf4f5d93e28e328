import type { DateOrder } from '../basics/dates';

export type FeedbackLevel = 'marks' | 'names' | 'examples' | 'full';

/** When Gradescope shows a result to the student, the soonest first. */
export const VISIBILITIES = ['visible', 'after_due_date', 'after_published', 'hidden'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** A grade, and the percentage at which it begins. */
export interface Band {
  readonly grade: string;
  readonly from: number;
}

export interface Tier {
  readonly id: string;
  readonly title: string;
  /** In marks. */
  readonly ceiling: number;
  /** The share of the tier's marks, from 0 to 1, that opens the next tier. */
  readonly fulfilledAt: number;
}

export interface LateRule {
  readonly marksPerDay: number;
  /** Work that is more days late than this earns 0. */
  readonly zeroAfterDays?: number;
  readonly longestExtensionDays?: number;
  /** Work within this time of its deadline is on time. Later work is counted from the deadline itself. */
  readonly graceMinutes: number;
}

/** Criteria that share one score in the interview. */
export interface InterviewPart {
  /** The worksheet's column: `interview`, or `interview_` and the part's name. */
  readonly column: string;
  readonly criteria: readonly string[];
}

/** An unfair test. Its marks are `shared` among the rest of its criterion, or `given` to everybody. */
export interface VoidedTest {
  readonly test: string;
  readonly reason: string;
  readonly marks: 'shared' | 'given';
  /** Where it is in assignment.yaml, for messages. */
  readonly line?: number;
}

export interface Sitting {
  readonly name: string;
  /** In marks. */
  readonly cap?: number;
}

export interface Moderation {
  /** The share of each marker's students, from 0 to 1, that goes to a second marker. */
  readonly sample: number;
  readonly seed: number;
  /** How many percentage points under a line counts as just under it. */
  readonly near: number;
  /** In marks. A second mark that is this close to the first needs no agreement. */
  readonly tolerance?: number;
}

/** How evidence becomes a mark, and what is reported. Changing any of it runs no student's code again. */
export interface Policy {
  /** In milliseconds since 1970. */
  readonly deadline?: number;
  /** The course's zone, or UTC if it names none. */
  readonly timezone: string;
  readonly dateOrder?: DateOrder;
  /** Without it, lateness is noted and costs nothing. */
  readonly late?: LateRule;
  readonly attempt: 'latest' | 'last-on-time';
  /** Highest first. Empty if the course gives no grades. */
  readonly bands: readonly Band[];
  /** A percentage. */
  readonly passMark?: number;
  /** Lowest first. */
  readonly tiers: readonly Tier[];
  readonly feedback: FeedbackLevel;
  /** How to appeal, in Markdown. */
  readonly appeal?: string;
  /** The share of hidden tests that must pass before types, lint, coverage and structure earn marks. */
  readonly qualifyAt: number;
  /** Empty if there is no interview. */
  readonly interview: readonly InterviewPart[];
  readonly markers: readonly string[];
  readonly anonymous: boolean;
  readonly moderation: Moderation;
  readonly voided: readonly VoidedTest[];
  /** Names of the tests that rightly pass on the starter. Absent if none does. */
  readonly waived?: readonly string[];
  readonly sitting: Sitting;
  readonly similarity: { readonly enabled: boolean };
  /** A regular expression for downloads whose entries are named in a site's own way. */
  readonly namePattern?: string;
  /** `criteria` has the ids of those that differ from the rest. */
  readonly gradescope?: {
    readonly visibility: Visibility;
    readonly criteria: readonly (readonly [string, Visibility])[];
  };
}
