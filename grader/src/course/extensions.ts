import { DateTime } from 'luxon';
import { dateOrderOf, formatTime, parseTime, type DateOrder } from '../basics/dates';
import { InputError } from '../basics/input-error';
import { parseNumber } from '../basics/numbers';
import type { Policy } from './policy';
import { studentColumn, type StudentRow } from './sheets';
import { readTable } from '../basics/table';
import { count } from '../basics/words';
import { lineAndRow } from '../basics/table-grids';

export interface Extension extends StudentRow {
  /** The student's own deadline, or `waived` if lateness costs them nothing. */
  readonly until: number | 'waived';
  readonly reason: string;
}

const yes = /^(y|yes|true|x|1|waived?)$/i;
const no = /^(n|no|false|0|)$/i;

/** The same time of day, some days later on the course's clock. */
export function daysAfter(time: number, days: number, zone: string): number {
  return DateTime.fromMillis(time, { zone }).plus({ days }).toMillis();
}

/** What was typed for one student, in a table or at the desk. */
type Typed = Readonly<Record<'student' | 'days' | 'until' | 'waive', string>>;
type Refuse = (why: string) => Error;

function readUntil(
  { days, until, waive }: Typed,
  policy: Policy,
  order: DateOrder | undefined,
  refuse: Refuse,
): Extension['until'] | undefined {
  if (!yes.test(waive) && !no.test(waive)) throw refuse(`waive must be yes or no, and not "${waive}".`);
  if (yes.test(waive) || [days, until].some((cell) => /^waived?$/i.test(cell))) return 'waived';
  if (days === '' && until === '' && waive !== '') return undefined;
  if ((days === '') === (until === '')) throw refuse('give just one of days, until and waive.');
  const { deadline, timezone: zone } = policy;
  if (deadline === undefined) throw refuse('there is no deadline to extend. Set one in assignment.yaml.');

  if (days !== '') {
    const whole = parseNumber(days.replace(/ ?days?$/i, '')) ?? NaN;
    if (!Number.isInteger(whole) || whole < 0 || whole > 3650) {
      throw refuse(`days must be a whole number from 0 up, and not "${days}". For part of a day, use until.`);
    }
    return daysAfter(deadline, whole, zone);
  }
  const parsed = parseTime(until, { zone, order });
  if (!parsed.ok) throw refuse(parsed.reason);
  const { hour, minute, second } = DateTime.fromMillis(deadline, { zone });
  const time = parsed.hasClock
    ? parsed.time
    : DateTime.fromMillis(parsed.time, { zone }).set({ hour, minute, second }).toMillis();
  if (time < deadline) throw refuse(`"${until}" is before the deadline, ${formatTime(deadline, zone)}.`);
  return time;
}

/** A date with no time of day means the deadline's time on that day. */
export function readExtension(
  typed: Typed,
  policy: Policy,
  order: DateOrder | undefined,
  refuse: Refuse,
): Extension['until'] | undefined {
  const { deadline, timezone } = policy;
  const longest = policy.late?.longestExtensionDays;
  const until = readUntil(typed, policy, order, refuse);
  if (typeof until !== 'number' || longest === undefined) return until;
  if (until <= daysAfter(deadline ?? until, longest, timezone)) return until;
  const limit = `the longest extension is ${count(longest, 'day')} (longestExtensionDays in assignment.yaml)`;
  throw refuse(`${limit}, and ${typed.student} has more. Shorten it, or write "waive".`);
}

export function readExtensions(file: string, policy: Policy, shownAs = file): Extension[] {
  const table = readTable(file, { required: [studentColumn, ['days', 'until', 'waive']] }, shownAs);
  const order = dateOrderOf(table.rows.map((row) => row.get('until'))) ?? policy.dateOrder;
  return table.rows.flatMap((row) => {
    const refuse = (message: string): InputError => InputError.at(table.file, lineAndRow(row), message);
    const student = row.get(...studentColumn);
    if (student === '') throw refuse('this row has no student_id.');
    const typed = { student, days: row.get('days'), until: row.get('until'), waive: row.get('waive') };
    const until = readExtension(typed, policy, order, refuse);
    return until === undefined
      ? []
      : { file: table.file, line: row.line, row: row.row, student, until, reason: row.get('reason') };
  });
}
