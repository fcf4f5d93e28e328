/** A question about a student's own code, with the answer that running it gave. All of its text is plain, and untrusted. */
export interface InterviewQuestion {
  /** What a call gives, what a variable holds after a loop, or what goes differently when a line is changed. */
  readonly kind: 'call' | 'loop' | 'change';
  /**
   * A whole question, with its inputs, none of which is from a hidden test. Blank lines part its paragraphs. One that
   * is indented is code, and so is a name in backticks.
   */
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
  /** Why there are no questions or fewer than were asked for, or which file could not load. */
  readonly note?: string;
}
