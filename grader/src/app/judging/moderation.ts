import { mean } from '../../basics/statistics';
import type { SheetRow } from '../../course/sheets';
import { isCurrent, settle, valueOf, type Column } from '../../marking/manual';
import { sheetColumns } from '../../marking/score-criterion';
import { firstMarking } from '../../reports/moderation';
import type { Desk } from './desk';
import type { Student } from './marked-class';
import { roleFor } from './visitor';

/** Marks for one column that hold a student back until the instructor settles them. */
export interface Difference {
  readonly student: Student;
  readonly column: Column;
  readonly rows: readonly SheetRow[];
}

export interface Share {
  readonly marked: number;
  readonly of: number;
}

export interface MarkerProgress {
  readonly first: Share;
  readonly second: Share;
  /** Of their own first marks, as a percentage, before any scaling. */
  readonly mean?: number;
}

export function differencesIn(desk: Desk): Difference[] {
  const columns = sheetColumns(desk.assignment);
  return desk.marked.students.flatMap((student) => {
    const { facts, unmarked } = desk.seenBy({}, student);
    return columns
      .filter((column) => unmarked.includes(column.name) && settle(column, facts).kind === 'conflict')
      .map((column) => ({
        student,
        column,
        rows: facts.rows.filter(
          (row) => isCurrent(row, facts.fingerprint) && valueOf(row, column) !== undefined,
        ),
      }));
  });
}

export function progressOf(desk: Desk, marker: string): MarkerProgress {
  const visitor = { marker };
  const { students } = desk.caseloadOf(visitor);
  const [first, second] = (['first', 'second'] as const).map((role) =>
    students.filter((each) => roleFor(visitor, each) === role),
  );
  const share = (own: Student[]): Share => ({
    marked: own.filter((student) => desk.seenBy(visitor, student).unmarked.length === 0).length,
    of: own.length,
  });
  const columns = sheetColumns(desk.assignment).filter(({ isInterview }) => !isInterview);
  const given = (columns.length > 0 ? first : []).flatMap(
    (student) => firstMarking(desk.seenBy(visitor, student).facts, columns) ?? [],
  );
  return { first: share(first), second: share(second), mean: given.length > 0 ? mean(given) : undefined };
}
