import type { Assignment } from './assignment';
import { InputError } from '../basics/input-error';
import { parseNumber } from '../basics/numbers';
import { studentColumn, type StudentRow } from './sheets';
import { didYouMean } from '../basics/suggest';
import { columnKey, readTable } from '../basics/table';
import { lineAndRow } from '../basics/table-grids';

/** Marks that the instructor sets for one student, whatever the evidence or a marker says. */
export interface Override extends StudentRow {
  /** A criterion's id, or `ceiling`. */
  readonly criterion: string;
  readonly marks: number;
  readonly reason: string;
}

export function readOverrides(file: string, assignment: Assignment, shownAs = file): Override[] {
  const targets = [...assignment.scheme, { id: 'ceiling', marks: assignment.total }];
  const table = readTable(
    file,
    { required: [studentColumn, 'criterion', ['marks', 'mark'], 'reason'] },
    shownAs,
  );
  return table.rows.map((row) => {
    const refuse = (message: string): InputError => InputError.at(table.file, lineAndRow(row), message);
    const [student, named, written] = [
      row.get(...studentColumn),
      row.get('criterion'),
      row.get('marks', 'mark'),
    ];
    if (student === '') throw refuse('this row has no student_id.');
    const target = targets.find(({ id }) => columnKey(id) === columnKey(named));
    if (target === undefined) {
      throw refuse(
        `the scheme has no criterion "${named}".${didYouMean(
          named,
          targets.map(({ id }) => id),
        )}`,
      );
    }
    const marks = parseNumber(written);
    const most = Number(target.marks.toFixed(2));
    if (marks === undefined || marks < 0 || marks > Math.max(most, target.marks)) {
      throw refuse(`the marks for ${target.id} must be a number from 0 to ${most}, and not "${written}".`);
    }
    if (row.get('reason') === '') throw refuse('an override needs a reason. The student is shown it.');
    return {
      file: table.file,
      line: row.line,
      row: row.row,
      student,
      criterion: target.id,
      marks,
      reason: row.get('reason'),
    };
  });
}
