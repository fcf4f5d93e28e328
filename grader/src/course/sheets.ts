import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { Assignment } from './assignment';
import type { RubricItem } from './scheme';
import { entriesOf, isFile, isFolder } from '../basics/folders';
import { InputError } from '../basics/input-error';
import { parseTables, type Row, type Table } from '../basics/table';
import { readBytes } from '../basics/text';
import { count, listOf } from '../basics/words';

/** What a table that an instructor brings may call its column of students. */
export const studentColumn = ['student_id', 'id', 'student number', 'sid', 'username', 'student'];

/** A row of a table that is about one student. */
export interface StudentRow {
  readonly file: string;
  /** 0 for what was entered at the desk. */
  readonly line: number;
  /** Its number in a spreadsheet. */
  readonly row?: number;
  /** As it was typed: an id, another of the student's ids, or an anonymous code. */
  readonly student: string;
}

/** A marker's comment, in Markdown, on some lines of a file that the student handed in. */
export interface LineComment {
  readonly file: string;
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

/** How a cell came from a rubric: it is `start` and the items' marks, kept within the criterion's. */
export interface RubricUse {
  readonly start: number;
  readonly items: readonly RubricItem[];
  /** Why the items give no mark. */
  readonly fault?: string;
}

/** One marker's judgements of one piece of work: a row of a worksheet as it was typed, or what they did at the desk. */
export interface SheetRow extends StudentRow {
  readonly marker?: string;
  /** An `agreed` mark settles a difference between the others. */
  readonly role: 'first' | 'second' | 'agreed';
  /** Of the work that was marked. Sheets kept elsewhere may have none. */
  readonly fingerprint?: string;
  /** The marks and interview shares, for those columns that the sheet has. */
  readonly cells: ReadonlyMap<string, string>;
  /** By criterion. The comment on the whole work is under ''. */
  readonly comments: ReadonlyMap<string, string>;
  readonly fault?: string;
  /** By criterion. */
  readonly rubric?: ReadonlyMap<string, RubricUse>;
  readonly lineComments?: readonly LineComment[];
}

export interface Sheets {
  readonly rows: readonly SheetRow[];
  /** Files that were passed over, and why. */
  readonly warnings: readonly string[];
}

export function manualIds({ scheme }: Pick<Assignment, 'scheme'>): string[] {
  return scheme.filter(({ kind }) => kind === 'manual').map(({ id }) => id);
}

/** The columns that a person must fill in. */
export function markedColumns(assignment: Pick<Assignment, 'scheme' | 'policy'>): string[] {
  return [...manualIds(assignment), ...assignment.policy.interview.map(({ column }) => column)];
}

function roleOf(row: Row, sheetName: string): SheetRow['role'] {
  if (/^agreed(?![a-z])/i.test(sheetName) || /^agreed$/i.test(row.get('marker'))) return 'agreed';
  if (row.fault !== undefined) return sheetName.startsWith('second-') ? 'second' : 'first';
  return /^(y|yes|true)$/i.test(row.get('second_marking')) ? 'second' : 'first';
}

function rowsOf(
  table: Table,
  sheetName: string,
  columns: readonly string[],
  { scheme, policy }: Assignment,
): SheetRow[] {
  const { file } = table;
  const owner = policy.markers.find(
    (name) => name.toLowerCase() === sheetName.replace(/-\d+$/, '').toLowerCase(),
  );
  const generalComment = ['comments', 'comment', 'feedback'].filter(
    (name) => !scheme.some(({ id }) => id.toLowerCase() === name),
  );
  return table.rows.map((row) => {
    // An unquoted comma in a comment pushes other text under the last columns.
    const trusted = (column: string): string => (row.fault === undefined ? row.get(column) : '');
    const marker = trusted('marker') || owner;
    const comments = scheme.map(({ id }): [string, string] => [
      id,
      row.get(`${id}_comment`, `${id}_comments`),
    ]);
    comments.push(['', row.get(...generalComment)]);
    return {
      file,
      line: row.line,
      row: row.row,
      student: row.get(...studentColumn),
      marker,
      role: roleOf(row, sheetName),
      fingerprint: trusted('fingerprint').toLowerCase() || undefined,
      cells: new Map(columns.map((column) => [column, row.get(column)])),
      comments: new Map(comments.filter(([, text]) => text !== '')),
      fault: row.fault,
    };
  });
}

/** `marks.csv` has a column for each criterion, but it is no marker's. */
function isOutputFolder(folder: string): boolean {
  return existsSync(path.join(folder, 'results.json'));
}

function filesUnder(folder: string, ancestors: readonly string[]): string[] {
  const real = realpathSync(folder);
  if (ancestors.includes(real)) return [];
  return entriesOf(folder)
    .filter((name) => !name.startsWith('~$'))
    .map((name) => path.join(folder, name))
    .flatMap((entry) => {
      if (!isFolder(entry)) return isFile(entry) ? [entry] : [];
      return isOutputFolder(entry) ? [] : filesUnder(entry, [...ancestors, real]);
    });
}

/** The files in a folder and the folders inside it, or the one file. A spreadsheet's lock files are left out. */
export function sheetFiles(place: string): string[] {
  return isFolder(place) ? filesUnder(place, []) : [place];
}

function readSheetFile(file: string, shownAs: string, assignment: Assignment): Sheets {
  const wanted = markedColumns(assignment);
  const allowed = [...new Set([...wanted, ...(assignment.policy.interview.length > 0 ? ['interview'] : [])])];
  const options = { required: [studentColumn], keepFaultyRows: true };
  const { tables, passedOver } = parseTables(readBytes(file, shownAs), shownAs, options);
  if (tables.length === 0 && /\.[ct]sv$/i.test(file)) throw passedOver[0];
  const warnings = passedOver.map(({ message }) => `${message} No marks are taken from it.`);
  const rows = tables.flatMap((table) => {
    const columns = allowed.filter((column) => table.column(column) !== undefined);
    if (columns.length === 0 && wanted.length > 0) {
      warnings.push(
        `${table.file}:${table.headerLine}: no column is called ${listOf(wanted, 'or')}, so this sheet gives no marks.`,
      );
    }
    return rowsOf(table, path.parse(file).name, columns, assignment);
  });
  return { rows, warnings };
}

/** Reads markers' sheets. Nothing here judges a mark, so that one slip holds up only one student. */
export function readSheets(
  files: readonly string[],
  assignment: Assignment,
  shown: (file: string) => string,
): Sheets {
  // A marker may send back their whole pack, which has a page for each student.
  const pages = new Set(files.filter((file) => /\.html$/i.test(file) && isFile(file)));
  const read = files
    .filter((file) => !pages.has(file))
    .map((file): Sheets => {
      try {
        return readSheetFile(file, shown(file), assignment);
      } catch (error) {
        // A sheet that cannot be read may hold a mark that disagrees with another, so nothing is marked without it.
        if (
          !(error instanceof InputError) ||
          /\.([ct]sv|xls[xmb]?|ods|numbers)$/i.test(file) ||
          !isFile(file)
        )
          throw error;
        return { rows: [], warnings: [`${error.message} No marks are taken from it.`] };
      }
    });
  const [page] = pages;
  const pageWarnings =
    page === undefined
      ? []
      : [
          `No marks are taken from ${count(pages.size, 'web page')} among the sheets, such as ${shown(page)}.`,
        ];
  return {
    rows: read.flatMap(({ rows }) => rows),
    warnings: [...read.flatMap(({ warnings }) => warnings), ...pageWarnings],
  };
}
