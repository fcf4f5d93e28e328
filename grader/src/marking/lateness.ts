import type { Assignment } from '../course/assignment';
import { formatTime } from '../basics/dates';
import { daysAfter, type Extension } from '../course/extensions';
import type { Policy } from '../course/policy';
import { count } from '../basics/words';
import type { OwnDueDate, Timed } from '../intake/times';
import { Exact } from './exact';

/** What is known of when the work came. */
export interface Timing extends Timed {
  /** The learning platform's own verdict. */
  readonly flaggedLate?: boolean;
  readonly ownDueDate?: OwnDueDate;
  /** From `--extensions`, which outranks the platform's due date. */
  readonly extension?: Pick<Extension, 'until' | 'reason'> & Partial<Extension>;
}

export interface Lateness {
  /** Absent if the work is late by an unknown amount. */
  readonly penalty?: Exact;
  /** For the student. */
  readonly account?: string;
  /** For the instructor. */
  readonly attention?: string;
}

const dayLength = 24 * 60 * 60 * 1000;

/** Days on the course's clock, of which a part counts as one. The deadline's own second is on time. */
function daysLate(submittedAt: number, due: number, policy: Policy): number {
  const time = Math.floor(submittedAt / 1000) * 1000;
  if (time <= due + (policy.late?.graceMinutes ?? 0) * 60_000) return 0;
  // A day on the clock is within hours of 24, so start from just under the answer.
  let days = Math.max(1, Math.floor((time - due) / dayLength) - 1);
  while (daysAfter(due, days, policy.timezone) < time) days++;
  return days;
}

export function isOnTime(submittedAt: number, extension: Timing['extension'], policy: Policy): boolean {
  const due = extension?.until ?? policy.deadline;
  return due === undefined || due === 'waived' || daysLate(submittedAt, due, policy) === 0;
}

function costOf(days: number, { policy, total }: Assignment): [Exact, string] {
  const { late } = policy;
  if (late === undefined) return [Exact.zero, 'which costs nothing'];
  if (days > (late.zeroAfterDays ?? Infinity)) {
    return [
      Exact.of(total),
      `and work over ${count(late.zeroAfterDays ?? 0, 'day')} late loses all ${total} marks`,
    ];
  }
  const penalty = Exact.of(late.marksPerDay).times(days);
  return [penalty, `which costs ${days} × ${late.marksPerDay} = ${penalty} marks`];
}

/** A date that is there and cannot be read holds the mark wherever it could change it, and is pointed out otherwise. */
export function latenessOf(assignment: Assignment, timing: Timing): Lateness {
  const { deadline, late, timezone } = assignment.policy;
  const { timeFault, extension } = timing;
  const ownDueDate = extension === undefined ? timing.ownDueDate : undefined;
  const held = (attention: string): Lateness => ({
    account: 'Whether the work was late is not known yet.',
    attention,
  });

  if (timeFault !== undefined && extension?.until !== 'waived') {
    const attention = `When this work came cannot be read. Correct it, or give the time in a submitted_at column of the roster. ${timeFault}`;
    if (deadline !== undefined && late !== undefined) return held(attention);
    return { ...latenessByDates(assignment, timing), attention };
  }
  if (ownDueDate === undefined || deadline === undefined) return latenessByDates(assignment, timing);
  if ('fault' in ownDueDate) {
    const attention = `This student's own due date cannot be read. Correct it, or give it in --extensions. ${ownDueDate.fault}`;
    const unextended = latenessByDates(assignment, timing);
    const isFree = unextended.penalty !== undefined && !Exact.zero.isLessThan(unextended.penalty);
    return isFree ? { ...unextended, attention } : held(attention);
  }
  if (ownDueDate.until <= deadline) return latenessByDates(assignment, timing);
  const lateness = latenessByDates(assignment, { ...timing, extension: ownDueDate });
  const longest = late?.longestExtensionDays;
  if (longest === undefined || ownDueDate.until <= daysAfter(deadline, longest, timezone)) return lateness;
  const tooLong = `The learning platform's extension is over ${count(longest, 'day')} (longestExtensionDays). It counts unless --extensions gives another.`;
  return { ...lateness, attention: lateness.attention ?? tooLong };
}

function latenessByDates(assignment: Assignment, { submittedAt, flaggedLate, extension }: Timing): Lateness {
  const { policy } = assignment;
  const why = extension?.reason ? ` (${extension.reason})` : '';
  const due = extension?.until ?? policy.deadline;
  if (due === 'waived') return { penalty: Exact.zero, account: `Any late penalty is waived${why}.` };
  const when = (time: number): string => formatTime(time, policy.timezone);
  const extended = extension && due !== undefined ? `Extension to ${when(due)}${why}.` : undefined;

  if (submittedAt === undefined || due === undefined) {
    if (!flaggedLate) return { penalty: Exact.zero, account: extended };
    if (policy.late === undefined)
      return { penalty: Exact.zero, account: 'Handed in late, which costs nothing.' };
    const remedy =
      due === undefined ? 'Set the deadline in assignment.yaml' : 'Add a submitted_at column to the roster';
    return {
      account: 'Handed in late. How late is not known yet.',
      attention: `The download marks this work late, but not how late. ${remedy}, or waive it with --extensions.`,
    };
  }

  const days = daysLate(submittedAt, due, policy);
  if (days === 0) return { penalty: Exact.zero, account: extended };
  const [penalty, cost] = costOf(days, assignment);
  const account = `Handed in ${when(submittedAt)} and due ${when(due)}: ${count(days, 'day')} late, ${cost}.`;
  const disputed = flaggedLate === false && Exact.zero.isLessThan(penalty);
  return {
    penalty,
    account: extended ? `${extended} ${account}` : account,
    attention: disputed
      ? 'The learning platform counts this work as on time. If it has an extension, add it to --extensions.'
      : undefined,
  };
}
