declare module '../../course/check-kind' {
  interface UnmarkedChecks {
    interview: Interview;
  }
}

/** A question about a student's own code, with the answer that running it gave. All of its text is plain, and untrusted. */
export interface InterviewQuestion {
  /** What a call gives, what a variable holds after a loop, or what goes differently when a line is changed. */
  readonly kind: 'call' | 'loop' | 'change';
  /** A whole question, with its inputs. It may have several lines, and holds nothing from a hidden test. */
  readonly question: string;
  /** The lines that it is about, from 1, both included. */
  readonly file: string;
  readonly from: number;
  readonly to: number;
  /** For the marker alone. It may have several lines. */
  readonly answer: string;
}

/** For staff only: it is never in a student's feedback or in an upload. */
export interface Interview {
  readonly questions: readonly InterviewQuestion[];
  /** Why there are no questions, or fewer than usual, as a sentence. */
  readonly note?: string;
}
