import type { ClassResult } from '../../store/class-result';
import type { Submission } from '../../intake/submission';
import { hasEntries } from '../../marking/manual';
import { writeClassCopy, type StudentCopy } from '../../store/desk/class-copy';
import { removeOtherWorkCopies, writeWorkCopy } from '../../store/desk/work-copies';
import type { Team } from '../../store/worksheets';
import type { LastRun } from './last-run';
import type { Inputs } from './read-inputs';

interface Copied {
  readonly out: string;
  readonly inputs: Inputs;
  readonly lastRun: LastRun;
  readonly result: ClassResult;
  readonly team?: Team;
  readonly scripts: readonly Submission[];
}

/** Keeps what the desk shows. A student whose result `--student` kept, and whose work is not here, keeps their copy. */
export async function writeCopies({ out, inputs, lastRun, result, team, scripts }: Copied): Promise<void> {
  const present = new Map(scripts.map((script) => [script.id, script]));
  const students: StudentCopy[] = [];
  for (const { id } of result.students) {
    const [script, facts, kept] = [present.get(id), inputs.tableCases.get(id), lastRun.keptCopies.get(id)];
    if (script === undefined || facts === undefined) {
      if (kept) students.push(kept);
      continue;
    }
    const { state, reason, attention, stubs, otherWork } = script;
    if (state === 'received' && facts.fingerprint) await writeWorkCopy(out, facts.fingerprint, script);
    // A blank row gives no mark, and leaving it out keeps the copy the same once a new worksheet has been read.
    const rows = facts.rows.filter((row) => hasEntries(row) || row.fault !== undefined);
    students.push({
      id,
      label: team?.workOf(id).label ?? id,
      secondMarker: team?.second.get(id),
      intake: { state, reason, attention, stubs, otherWork },
      facts: { ...facts, rows, marker: team?.first.get(id) || undefined },
    });
  }
  writeClassCopy(out, { assignment: result.assignment, students });
  removeOtherWorkCopies(out, new Set(students.map(({ facts }) => facts.fingerprint ?? '')));
}
