import { parseTime, type TimeOptions } from '../basics/dates';

/** When some work came. With neither field, nothing says. */
export interface Timed {
  /** Milliseconds since 1970, from the download or the roster. Never from a file's date. */
  readonly submittedAt?: number;
  /** Where a time is given that cannot be read, and why it cannot. */
  readonly timeFault?: string;
}

/** The due date that the LMS has for one student, or where it is and why it cannot be read. */
export type OwnDueDate = { readonly until: number; readonly reason: string } | { readonly fault: string };

/** @param place The file, and the line if it has any. */
export function readTime(written: string, options: TimeOptions, place: string): Timed {
  const parsed = parseTime(written, options);
  if (!parsed.ok) return { timeFault: `${place}: ${parsed.reason}` };
  if (parsed.hasClock) return { submittedAt: parsed.time };
  return {
    timeFault: `${place}: "${written}" has no time of day, so lateness cannot be told. Write it like 2027-03-12 14:30.`,
  };
}
