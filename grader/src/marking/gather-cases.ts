import type { Extension } from '../course/extensions';
import { InputError } from '../basics/input-error';
import { lineAndRow } from '../basics/table-grids';
import type { Override } from '../course/overrides';
import type { SheetRow, StudentRow } from '../course/sheets';
import type { Submission } from '../intake/submission';
import { hasEntries } from './manual';
import type { Case } from './mark-student';
import type { StudentDirectory } from './student-directory';

/** What people have typed about the class. */
export interface Tables {
  readonly sheets: readonly SheetRow[];
  readonly overrides: readonly Override[];
  readonly extensions: readonly Extension[];
}

const mostStraysNamed = 20;

function refuseDisagreement<T extends StudentRow>(
  rows: readonly T[],
  disagree: (a: T, b: T) => boolean,
): void {
  for (const [index, row] of rows.entries()) {
    const earlier = rows.slice(0, index).find((other) => disagree(other, row));
    if (earlier)
      throw InputError.at(
        row.file,
        lineAndRow(row),
        `this disagrees with line ${lineAndRow(earlier)} about ${row.student}. Keep one.`,
      );
  }
}

/** Each student's case, all but its evidence, and a warning for each row that is about nobody. */
export function gatherCases(
  submissions: readonly Submission[],
  tables: Tables,
  directory: StudentDirectory,
  fingerprintOf: (submission: Submission) => string,
): { cases: Map<string, Case>; warnings: string[] } {
  const sheets = directory.share(tables.sheets);
  const overrides = directory.share(tables.overrides);
  const extensions = directory.share(tables.extensions);
  const cases = submissions.map((submission): [string, Case] => {
    const { id, submittedAt, timeFault, ownDueDate, flaggedLate } = submission;
    const [set, granted] = [overrides.byStudent.get(id) ?? [], extensions.byStudent.get(id) ?? []];
    refuseDisagreement(set, (a, b) => a.criterion === b.criterion && a.marks !== b.marks);
    refuseDisagreement(granted, (a, b) => a.until !== b.until);
    const rows = sheets.byStudent.get(id) ?? [];
    return [
      id,
      {
        rows,
        overrides: set,
        extension: granted[0],
        submittedAt,
        timeFault,
        ownDueDate,
        flaggedLate,
        fingerprint: fingerprintOf(submission),
      },
    ];
  });

  const strays = [...overrides.strays, ...sheets.strays.filter(hasEntries), ...extensions.strays];
  const warnings = strays
    .slice(0, mostStraysNamed)
    .map((row) => `${row.file}:${lineAndRow(row)}: ${directory.unknown(row.student)} The row is not used.`);
  if (strays.length > mostStraysNamed)
    warnings.push(`${strays.length - mostStraysNamed} more rows are about nobody in the class.`);
  return { cases: new Map(cases), warnings };
}
