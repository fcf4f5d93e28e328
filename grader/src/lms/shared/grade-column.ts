import { parseNumber } from '../../basics/numbers';
import { columnKey } from '../../basics/table';
import { count, listOf } from '../../basics/words';
import type { Gradebook, Upload } from './upload';

export interface GradeColumn {
  readonly index: number;
  readonly header: string;
  readonly title: string;
  /** What the LMS marks it out of, if the export says. */
  readonly outOf?: number;
}

/**
 * Finds the assignment's column among those of a gradebook, or says why it cannot. A wrong guess would overwrite
 * another assignment's marks.
 *
 * @param pattern Matches an assignment's header, with the groups `title` and, optionally, `outOf`.
 */
export function findGradeColumn(
  { assignment, roster, column }: Gradebook,
  pattern: RegExp,
): GradeColumn | Upload {
  const columns = roster.table.headers.flatMap((header, index) => {
    const groups = pattern.exec(header)?.groups;
    return groups === undefined
      ? []
      : [{ index, header, title: groups.title.trim(), outOf: numberIn(groups.outOf) }];
  });
  const keys = (column === undefined ? [assignment.title, assignment.id] : [column])
    .map(columnKey)
    .filter(Boolean);
  const isEmpty = ({ index }: GradeColumn): boolean =>
    roster.students.every(({ row }) => numberIn(row.cells[index]) === undefined);
  const fitting = [
    columns.filter(
      ({ title, header }) => keys.includes(columnKey(title)) || keys.includes(columnKey(header)),
    ),
    columns.filter(({ header }) => keys.some((key) => columnKey(header).includes(key))),
    column === undefined && columns.length === 1 ? columns.filter(isEmpty) : [],
  ].find((some) => some.length > 0);
  if (fitting?.length === 1) return fitting[0];

  const choices = listOf(
    columns.slice(0, 12).map(({ title }) => `"${title}"`),
    'or',
  );
  const cause =
    columns.length === 0
      ? "the roster has no assignment's column. Export the gradebook again with it"
      : `it is not clear which column of the roster is for "${column ?? assignment.title}". Add --column with ${choices}`;
  return { remarks: [`No marks file was made: ${cause}.`] };
}

export function numberIn(text: string | undefined): number | undefined {
  return text ? parseNumber(text) : undefined;
}

/** The mark on the LMS's scale, which need not be the scheme's. */
export function onScale(
  mark: number,
  { assignment: { total } }: Gradebook,
  outOf: number | undefined,
): number {
  return !outOf || outOf === total
    ? mark
    : Math.round(Number(((mark * outOf * 100) / total).toPrecision(12))) / 100;
}

export function describeFilling(
  { assignment: { total } }: Gradebook,
  { title, outOf }: Pick<GradeColumn, 'title' | 'outOf'>,
  marks: number,
): string {
  const scaled = !outOf || outOf === total ? '' : `, scaled from ${total} to ${outOf}`;
  return `${count(marks, 'mark')} under "${title}"${scaled}`;
}
