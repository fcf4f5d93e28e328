import type { TimeOptions } from '../../basics/dates';
import type { Table } from '../../basics/table';
import { enrolledIn, idIn, timeUnder } from '../../intake/roster/columns';
import type { Enrolled } from '../../intake/roster/roster';
import { dateOrderOf } from '../../basics/dates';

const SUBMITTED = 'Last modified (submission)';

/** The offline grading worksheet. */
export function readWorksheet(table: Table, { zone, order }: TimeOptions): Enrolled[] {
  const times = { zone, order: order ?? dateOrderOf(table.rows.map((row) => row.get(SUBMITTED))) };
  return table.rows.map((row) => {
    const written = idIn(table, row, ['Identifier']);
    const student = enrolledIn(table, row, /\s(\d+)$/.exec(written)?.[1] ?? written, times);
    const status = row.get('Status');
    return {
      ...student,
      submittedAt: withSeconds(student.submittedAt ?? timeUnder([SUBMITTED], table, row, times), status),
      flaggedLate: /\blate\b/i.test(status) || undefined,
      attention: attentionTo(status),
    };
  });
}

/** Moodle's times stop at the minute, but within an hour of the deadline its status gives the seconds. */
function withSeconds(time: number | undefined, status: string): number | undefined {
  if (time === undefined || time % 60_000 !== 0) return time;
  return time + Number(/\b(\d\d?) secs? late/i.exec(status)?.[1] ?? 0) * 1000;
}

function attentionTo(status: string): string[] {
  const extension = /extension granted until:? ?(.*?)(?: - |$)/i.exec(status);
  return [
    /^draft/i.test(status) && 'Moodle says that this is a draft, which was never submitted.',
    extension !== null &&
      `Moodle has an extension until ${extension[1]}. It counts only if --extensions has it too.`,
  ].filter((matter) => matter !== false);
}
