import path from 'node:path';
import type { Assignment } from '../course/assignment';
import { csvText } from '../basics/csv-text';
import { safeFileName } from '../basics/file-name';
import { isFolder } from '../basics/folders';
import { manualIds, markedColumns, sheetFiles, type SheetRow } from '../course/sheets';
import { compareText } from '../basics/words';
import { writeOnce } from '../basics/write-file';
import { hasEntries, isCurrent, isFromDesk, settle, type Rows } from '../marking/manual';
import { sheetColumns } from '../marking/score-criterion';
import { byMarker, type Allocation } from '../marking/allocate';

/** A student as a marker knows them: under a code and with no name, if marking is anonymous. */
export interface WorkToMark extends Rows {
  readonly label: string;
  readonly name: string;
}

export interface Team {
  readonly first: Allocation;
  readonly second: Allocation;
  readonly workOf: (id: string) => WorkToMark;
  /** Whether a row is in a sheet that `grade` issued, rather than in one kept elsewhere. */
  readonly isIssued: (row: SheetRow) => boolean;
}

export interface TeamWithSheets extends Team {
  /** The name of the worksheet that has a marker's row for a student. */
  readonly sheetOf: (id: string, role: 'first' | 'second') => string | undefined;
}

interface NewSheet {
  readonly file: string;
  readonly labels: ReadonlySet<string>;
}

/**
 * Writes a sheet under a name that no file has yet, since a sheet that exists may have been typed in. `Ann.xlsx`
 * takes the name too: a new `Ann.csv` would be saved as a workbook over it.
 */
function issue(folder: string, stem: string, header: readonly string[], rows: string[][]): NewSheet[] {
  if (rows.length === 0) return [];
  const text = csvText([header, ...rows.sort((a, b) => compareText(a[0], b[0]))]);
  // Excel reads a file as UTF-8 only if it starts with a byte-order mark.
  const content = /[^\t-~]/.test(text) ? `\uFEFF${text}` : text;
  const key = (name: string): string => name.normalize('NFC').toLowerCase();
  const taken = new Set(
    (isFolder(folder) ? sheetFiles(folder) : []).map((file) => key(path.parse(file).name)),
  );
  for (let number = 1; ; number++) {
    const name = `${safeFileName(stem)}${number === 1 ? '' : `-${number}`}`;
    const file = path.join(folder, `${name}.csv`);
    if (!taken.has(key(name)) && writeOnce(file, content))
      return [{ file, labels: new Set(rows.map(([label]) => label)) }];
  }
}

/** Gives a row, in a new sheet, to each student whose present work has none. */
export function issueWorksheets(
  folder: string,
  assignment: Assignment,
  team: Team,
): { team: TeamWithSheets; newSheets: string[] } {
  const columns = markedColumns(assignment);
  const typedIn = [...columns, ...manualIds(assignment).map((id) => `${id}_comment`), 'comments'];
  const header = (...extra: string[]): string[] => [
    'student_id',
    'name',
    ...typedIn,
    ...extra,
    'fingerprint',
  ];
  const blankRow = (id: string, ...extra: string[]): string[] => {
    const { label, name, fingerprint = '' } = team.workOf(id);
    return [label, name, ...typedIn.map(() => ''), ...extra, fingerprint];
  };
  const hasRow = (id: string, role: SheetRow['role'], marker?: string): boolean => {
    const { rows, fingerprint } = team.workOf(id);
    const usable = rows.filter(
      (row) =>
        row.role === role &&
        isCurrent(row, fingerprint) &&
        team.isIssued(row) &&
        (!marker || row.marker === marker || hasEntries(row)),
    );
    return columns.every((column) => usable.some(({ cells }) => cells.has(column)));
  };

  const first = [...byMarker(team.first)].flatMap(([marker, ids]) => {
    const named = marker === '' ? [] : [marker];
    const rows = ids.filter((id) => !hasRow(id, 'first', marker)).map((id) => blankRow(id, ...named));
    return issue(folder, marker || 'worksheet', header(...named.map(() => 'marker')), rows);
  });
  const second = [...byMarker(team.second)].flatMap(([marker, ids]) => {
    const rows = ids.filter((id) => !hasRow(id, 'second')).map((id) => blankRow(id, marker, 'yes'));
    return issue(folder, `second-${marker}`, header('marker', 'second_marking'), rows);
  });
  const all = sheetColumns(assignment);
  const disputes = [...team.first.keys()].flatMap((id) => {
    const states = all.map((column) => settle(column, team.workOf(id)));
    const differences = states.flatMap((state) => (state.kind === 'conflict' ? state.difference : []));
    return differences.length === 0 || hasRow(id, 'agreed') ? [] : [blankRow(id, differences.join('. '))];
  });
  const sheetOf: TeamWithSheets['sheetOf'] = (id, role) => {
    const { label, rows, fingerprint } = team.workOf(id);
    const own = rows.filter(
      (row) => row.role === role && isCurrent(row, fingerprint) && team.isIssued(row) && !isFromDesk(row),
    );
    const marker = team[role].get(id);
    const sheet =
      { first, second }[role].find(({ labels }) => labels.has(label)) ??
      own.find(hasEntries) ??
      own.find((row) => row.marker === marker) ??
      own.at(0);
    return sheet && path.basename(sheet.file);
  };
  const agreed = issue(folder, 'agreed', header('differences'), disputes);
  return { team: { ...team, sheetOf }, newSheets: [...first, ...second, ...agreed].map(({ file }) => file) };
}
