import { parse } from 'csv-parse/sync';
import { InputError } from './input-error';
import { nearest } from './suggest';
import { decodeText, readBytes, type Decoded } from './text';
import { listOf } from './words';

export interface Row {
  /** The line of the file on which the row begins. */
  readonly line: number;
  /** Trimmed, and at least as many as the headers. */
  readonly cells: readonly string[];
  /** Why the cells cannot be trusted to be under their headers. Only with `keepFaultyRows`. */
  readonly fault?: string;
  /** The cell under the first of these columns that the table has, or '' if it has none. */
  get(...names: string[]): string;
}

export interface Table extends Omit<Decoded, 'text'> {
  readonly file: string;
  readonly delimiter: string;
  /** The rows above the header, such as a title. */
  readonly preamble: readonly (readonly string[])[];
  readonly headerLine: number;
  /** As they were written. */
  readonly headers: readonly string[];
  /** Without the empty ones. */
  readonly rows: readonly Row[];
  /** Finds a column whatever its letter case, spaces and punctuation: `Student ID` is `student_id`. */
  column(...names: string[]): number | undefined;
}

export interface TableOptions {
  /** The columns that the header must have. A list stands for one column with several names. */
  readonly required?: readonly (string | readonly string[])[];
  /** Tells the header from a title above it, where `required` cannot. */
  readonly isHeader?: (cells: readonly string[]) => boolean;
  /** Keeps a row with too many cells, with its `fault`, instead of refusing the file. */
  readonly keepFaultyRows?: boolean;
}

interface Line {
  readonly line: number;
  readonly cells: string[];
}

const delimiters = [',', ';', '\t', '|'];
const mostRowsAboveHeader = 30;
/** Excel can save every empty row of a sheet, and a sheet has a little over a million. */
const mostLines = 2_000_000;
const mostCells = 20_000_000;

/** The same for every spelling of a column's name. */
export function columnKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Undoes the two ways of keeping a cell as text in a spreadsheet: `'=1+1` and `="007"`. */
function tidyCell(cell: string): string {
  return cell
    .trim()
    .replace(/^'(?=[\s']*[=+\-@])/, '')
    .replace(/^="([^"]*)"$/, '$1');
}

function splitLines(text: string, delimiter: string, most?: number): { lines: Line[]; brokenAt?: number } {
  const lines: Line[] = [];
  let line = 1;
  const collect = (cells: string[]): null => {
    if (cells.some((cell) => cell.trim() !== '')) lines.push({ line, cells: cells.map(tidyCell) });
    line += cells.join('').split('\n').length;
    return null;
  };
  const lenient = { relax_column_count: true, relax_quotes: true, ltrim: true };
  const head = most === undefined ? text : text.slice(0, 1 << 20);
  try {
    parse(head, { ...lenient, delimiter, record_delimiter: '\n', to: most, on_record: collect });
    return { lines };
  } catch {
    return { lines, brokenAt: line };
  }
}

function missingColumns(cells: readonly string[], options: TableOptions): string[] {
  const keys = new Set(cells.map(columnKey));
  return (options.required ?? [])
    .map((names) => [names].flat())
    .filter((names) => !names.some((name) => keys.has(columnKey(name))))
    .map((names) => names[0]);
}

/** The header is the first row that has the columns, under whichever delimiter splits it most finely. */
function findHeader(text: string, file: string, options: TableOptions): Line & { delimiter: string } {
  const width = (row: Line): number => row.cells.filter(Boolean).length;
  const lack = (row: Line): number => missingColumns(row.cells, options).length;
  const candidates = delimiters
    .flatMap((delimiter) =>
      splitLines(text, delimiter, 1000)
        .lines.slice(0, mostRowsAboveHeader)
        .map((row) => ({ ...row, delimiter })),
    )
    .sort((a, b) => a.line - b.line || width(b) - width(a));
  if (candidates.length === 0) throw InputError.at(file, undefined, 'the file has no rows that can be read.');

  const fitting = candidates.filter((row) => lack(row) === 0 && (options.isHeader?.(row.cells) ?? true));
  const described = options.required !== undefined || options.isHeader !== undefined;
  const header = described ? fitting[0] : (fitting.find((row) => width(row) > 1) ?? fitting[0]);
  if (header !== undefined) return header;

  const closest = candidates.reduce((best, row) => (lack(row) < lack(best) ? row : best));
  const missing = missingColumns(closest.cells, options);
  if (missing.length === 0) throw InputError.at(file, closest.line, 'no header row was recognised.');
  const guess = nearest(missing[0], closest.cells);
  const remedy = guess === undefined ? 'Add it, or rename a column.' : `Is "${guess}" meant to be it?`;
  const names = listOf(
    missing.map((name) => `"${name}"`),
    'or',
  );
  throw InputError.at(file, closest.line, `the header has no column called ${names}. ${remedy}`);
}

function columnFinder(file: string, header: Line): (...names: string[]) => number | undefined {
  const keys = header.cells.map(columnKey);
  const found = new Map<string, number>();
  const find = (name: string): number => {
    const key = columnKey(name);
    if (keys.indexOf(key) !== keys.lastIndexOf(key)) {
      throw InputError.at(file, header.line, `two columns are called "${name}". Remove or rename one.`);
    }
    found.set(name, keys.indexOf(key));
    return keys.indexOf(key);
  };
  return (...names) => {
    for (const name of names) {
      const index = found.get(name) ?? find(name);
      if (index >= 0) return index;
    }
    return undefined;
  };
}

/** Reads a table as any spreadsheet saves it. `file` is only for messages. */
export function parseTable(content: Uint8Array | string, file: string, options: TableOptions = {}): Table {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  if (['504b0304', 'd0cf11e0'].includes(Buffer.from(bytes.subarray(0, 4)).toString('hex'))) {
    throw InputError.at(file, undefined, 'this is a workbook or an archive. Save the sheet as CSV.');
  }
  const { text: whole, ...saved } = decodeText(bytes);
  // Old DOS tools end a file with Ctrl-Z.
  const text = whole.endsWith('\x1a') ? whole.slice(0, -1) : whole;
  const header = findHeader(text, file, options);
  const { delimiter, cells: headers } = header;
  if (text.split('\n', mostLines + 1).length > mostLines) {
    throw InputError.at(file, undefined, `the file has over ${mostLines / 1e6} million lines.`);
  }
  const { lines, brokenAt } = splitLines(text, delimiter);
  if (lines.length * headers.length > mostCells) {
    throw InputError.at(file, undefined, `the table has over ${mostCells / 1e6} million cells.`);
  }
  if (brokenAt !== undefined) {
    throw InputError.at(file, brokenAt, 'a quotation mark opens a cell in this row and is never closed.');
  }

  const column = columnFinder(file, header);
  const repeatsHeader = (cells: string[]): boolean => headers.every((name, index) => name === cells[index]);
  const toRow = ({ line, cells }: Line): Row => {
    const fault = cells.slice(headers.length).some(Boolean)
      ? `this row has more cells than the header. Put quotation marks round a cell that holds a "${delimiter}".`
      : undefined;
    if (fault !== undefined && !options.keepFaultyRows) throw InputError.at(file, line, fault);
    while (cells.length < headers.length) cells.push('');
    return { line, cells, fault, get: (...names) => cells[column(...names) ?? -1] ?? '' };
  };
  return {
    ...saved,
    file,
    delimiter,
    headers,
    headerLine: header.line,
    preamble: lines.filter(({ line }) => line < header.line).map(({ cells }) => cells),
    rows: lines.filter(({ line, cells }) => line > header.line && !repeatsHeader(cells)).map(toRow),
    column,
  };
}

export function readTable(file: string, options: TableOptions = {}, shownAs = file): Table {
  return parseTable(readBytes(file, shownAs), shownAs, options);
}
