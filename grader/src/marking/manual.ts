import { parseNumber } from '../basics/numbers';
import type { SheetRow, StudentRow } from '../course/sheets';
import { listOf } from '../basics/words';
import { lineAndRow } from '../basics/table-grids';
import { Exact } from './exact';

/** What the sheets, taken together, say of one column for one student. */
export type Settled =
  | {
      readonly kind: 'given';
      readonly value: number;
      readonly agreed: boolean;
      readonly absent: boolean;
      /** The row whose mark stands. */
      readonly row: SheetRow;
      /** Whether a second mark differs from it, within the tolerance. */
      readonly tolerated: boolean;
    }
  | { readonly kind: 'blank' }
  | { readonly kind: 'invalid' | 'stale'; readonly problem: string }
  | { readonly kind: 'conflict'; readonly problem: string; readonly difference: string };

/** What a column takes: marks out of `most`, or an interview's share out of 100. */
export interface Column {
  readonly name: string;
  readonly most: number;
  readonly isInterview: boolean;
}

/** One student's rows, and the fingerprint of their work as it is now. */
export interface Rows {
  readonly rows: readonly SheetRow[];
  readonly fingerprint?: string;
  /** In marks. A second mark that is this close to the first needs no agreement. */
  readonly tolerance?: number;
}

const absent = /^absent$/i;

export function isCurrent(row: SheetRow, fingerprint: string | undefined): boolean {
  return row.fingerprint === undefined || [fingerprint, fingerprint?.split('+')[0]].includes(row.fingerprint);
}

export function hasEntries({ comments, cells, lineComments = [] }: SheetRow): boolean {
  return comments.size + lineComments.length > 0 || [...cells.values()].some((cell) => cell !== '');
}

/** A plain `interview` column stands for each part that is left blank, and `absent` for all of them. */
function cellOf(row: SheetRow, column: Column): string {
  const own = row.cells.get(column.name) ?? '';
  if (own !== '' || !column.isInterview) return own;
  const isAbsent = [...row.cells].some(([name, cell]) => name.startsWith('interview') && absent.test(cell));
  return row.cells.get('interview') || (isAbsent ? 'absent' : '');
}

export function valueOf(row: SheetRow, column: Column): number | undefined {
  return readCell(cellOf(row, column), column);
}

export function rangeOf({ isInterview, most }: Column): string {
  return isInterview ? 'a percentage from 0 to 100, or "absent"' : `a number from 0 to ${most}`;
}

export function readCell(cell: string, column: Column): number | undefined {
  if (column.isInterview && absent.test(cell)) return 0;
  const [number, outOf = String(column.most), ...more] = (
    column.isInterview ? cell.replace(/%$/, '') : cell
  ).split('/');
  const value = parseNumber(number);
  if (value === undefined || parseNumber(outOf) !== column.most || more.length > 0) return undefined;
  // 0.8 is far more likely to mean 80% than 0.8%.
  const looksLikeFraction = column.isInterview && value > 0 && value < 1 && !cell.endsWith('%');
  return value < 0 || value > column.most || looksLikeFraction ? undefined : value;
}

export function isFromDesk({ line }: StudentRow): boolean {
  return line === 0;
}

export function placeOf(row: StudentRow): string {
  return isFromDesk(row) ? row.file : `${row.file}:${lineAndRow(row)}`;
}

/** Only a second marker's difference is tolerated. Two marks from one marker mean that one is a mistake. */
function areTolerated(rows: readonly SheetRow[], column: Column, tolerance: number): boolean {
  const [first, second] = (['first', 'second'] as const).map((role) => [
    ...new Set(rows.filter((row) => row.role === role).map((row) => valueOf(row, column) ?? 0)),
  ]);
  if (column.isInterview || first.length !== 1 || second.length !== 1) return false;
  const difference = Exact.of(Math.max(...first, ...second)).minus(Math.min(...first, ...second));
  return !Exact.of(tolerance).isLessThan(difference);
}

export function settle(column: Column, { rows, fingerprint, tolerance = 0 }: Rows): Settled {
  const filled = rows.filter(
    (row) => cellOf(row, column) !== '' || (row.fault && row.cells.has(column.name)),
  );
  const current = filled.filter((row) => isCurrent(row, fingerprint));
  if (filled.length === 0) return { kind: 'blank' };
  if (current.length === 0) {
    const where = filled.every(isFromDesk) ? '' : ' in its new row';
    const problem = `this mark was given to work that has since changed. Mark the new work${where}.`;
    return { kind: 'stale', problem: `${listOf(filled.map(placeOf))}: ${problem}` };
  }

  const agreed = current.filter(({ role }) => role === 'agreed');
  const deciding = agreed.length > 0 ? agreed : current;
  const faultOf = (row: SheetRow): string | undefined => row.fault ?? row.rubric?.get(column.name)?.fault;
  const wrong = deciding.find((row) => faultOf(row) !== undefined || valueOf(row, column) === undefined);
  if (wrong !== undefined) {
    const problem =
      faultOf(wrong) ?? `${column.name} must be ${rangeOf(column)}, and not "${cellOf(wrong, column)}".`;
    return { kind: 'invalid', problem: `${placeOf(wrong)}: ${problem}` };
  }
  const values = deciding.map((row) => valueOf(row, column) ?? 0);
  const differ = new Set(values).size > 1;
  if (differ && !areTolerated(deciding, column, tolerance)) {
    const given = deciding.map(
      (row, index) => `${values[index]} ${row.marker ? `from ${row.marker} ` : ''}(${placeOf(row)})`,
    );
    const difference = `${column.name} has different marks: ${listOf(given)}`;
    const areCopies = deciding.every(
      ({ role, marker }) => role === deciding[0].role && marker === deciding[0].marker,
    );
    const otherwise =
      areCopies && !deciding.some(isFromDesk)
        ? ' Or, if one sheet is an old copy of the other, remove it.'
        : '';
    const remedy =
      agreed.length > 0
        ? 'Keep one.'
        : `${deciding.some(isFromDesk) ? 'Settle it at the desk, or enter' : 'Enter'} the agreed mark in an "agreed" sheet.${otherwise}`;
    return { kind: 'conflict', difference, problem: `${difference}. ${remedy}` };
  }
  const row = deciding.find(({ role }) => role === 'first') ?? deciding[0];
  return {
    kind: 'given',
    value: valueOf(row, column) ?? 0,
    agreed: agreed.length > 0,
    absent: absent.test(cellOf(row, column)),
    row,
    tolerated: differ,
  };
}
