import { parseNumber } from '../../basics/numbers';
import { columnKey } from '../../basics/table';
import { count, listOf } from '../../basics/words';
import type { Gradebook, GradeColumn, Upload } from './upload';

/** What gradebooks put where there is no mark. Anything else is a mark, whether or not it is a number. */
const NO_MARK = /^(-*|n\/?a|ex|exempt|needs (grading|marking)|in progress)$/i;

export function holdsMark(cell: string | undefined): boolean {
  return cell !== undefined && !NO_MARK.test(cell);
}

export function noMarksFile(cause: string): Upload {
  return { remarks: [`No marks file was made: ${cause}.`] };
}

/**
 * Finds the assignment's column among those of a gradebook, or says why it cannot. A wrong guess would overwrite
 * another assignment's marks.
 *
 * @param pattern Matches an assignment's header, with the groups `title` and, optionally, `outOf`.
 */
export function findGradeColumn(
  { assignment, roster: { table, students }, column }: Gradebook,
  pattern: RegExp,
): GradeColumn | Upload {
  const columns = table.headers.flatMap((header, index) => {
    const groups = pattern.exec(header)?.groups;
    return groups === undefined ? [] : [{ index, header, title: groups.title.trim(), maximum: groups.outOf }];
  });
  const keys = (column === undefined ? [assignment.title, assignment.id] : [column])
    .map(columnKey)
    .filter(Boolean);
  const isEmpty = ({ index }: GradeColumn): boolean =>
    !students.some(({ row }) => holdsMark(row.cells[index]));
  const fitting = [
    columns.filter(
      ({ title, header }) => keys.includes(columnKey(title)) || keys.includes(columnKey(header)),
    ),
    columns.filter(({ header }) => keys.some((key) => columnKey(header).includes(key))),
    column === undefined && columns.length === 1 ? columns.filter(isEmpty) : [],
  ].find((some) => some.length > 0);
  if (fitting?.length === 1) {
    const { maximum, ...found } = fitting[0];
    return withMaximum(found, maximum, `${table.file}:${table.headerLine}`);
  }

  if (columns.length === 0)
    return noMarksFile("the roster has no assignment's column. Export the gradebook again with it");
  // Two columns may have one title, and then only their whole headers tell them apart.
  const isRepeated = (title: string): boolean => columns.filter((other) => other.title === title).length > 1;
  const choices = (fitting ?? columns)
    .slice(0, 12)
    .map(({ title, header }) => `"${isRepeated(title) ? header : title}"`);
  return noMarksFile(
    `it is not clear which column of the roster is for "${column ?? assignment.title}". Add --column with ${listOf(choices, 'or')}`,
  );
}

/** Adds what the export says that the column is out of. If that cannot be read, every mark could go in on the wrong scale. */
export function withMaximum(
  column: GradeColumn,
  written: string | undefined,
  place: string,
): GradeColumn | Upload {
  if (written === undefined) return column;
  // In some languages this is a thousand, and in others it is one.
  const outOf = /^[1-9]\d{0,2}\.\d{3}$/.test(written.trim()) ? undefined : parseNumber(written);
  if (outOf !== undefined && outOf >= 0) return { ...column, outOf };
  return noMarksFile(
    `${place}: "${column.title}" is out of "${written.trim()}", which is not clearly one number. Write it there like 1000 or 12.5`,
  );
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
  { title, outOf }: GradeColumn,
  marks: number,
): string {
  const filling = `${count(marks, 'mark')} under "${title}"`;
  if (!outOf) return `${filling}, out of ${total} since the export gives no maximum`;
  return outOf === total ? filling : `${filling}, scaled from ${total} to ${outOf}`;
}
