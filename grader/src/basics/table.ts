import { InputError } from './input-error';
import { nearest } from './suggest';
import { gridsOf, lineAndRow, refuseTooManyCells, type Grid, type Line } from './table-grids';
import { readBytes } from './text';
import { listOf } from './words';

export interface Row {
  /** The line of the file on which the row begins or, in a workbook, the row's number. */
  readonly line: number;
  /** Its number in a spreadsheet. */
  readonly row: number;
  /** Trimmed, and at least as many as the headers. */
  readonly cells: readonly string[];
  /** Why the cells cannot be trusted to be under their headers. Only with `keepFaultyRows`. */
  readonly fault?: string;
  /** The cell under the first of these columns that the table has, or '' if it has none. */
  get(...names: string[]): string;
}

export interface Table {
  /** For messages. In a workbook of several sheets, it is like `marks.xlsx[Week 2]`. */
  readonly file: string;
  /** How it was saved. A workbook counts as a CSV with commas and no byte-order mark. */
  readonly delimiter: string;
  readonly bom: boolean;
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

/** What a file holds: the sheets that have the columns, and why each other sheet was passed over. */
export interface Tables {
  readonly tables: readonly Table[];
  readonly passedOver: readonly InputError[];
}

type Header = Line & { readonly delimiter: string };

const mostRowsAboveHeader = 30;

/** The same for every spelling of a column's name. */
export function columnKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function missingColumns(cells: readonly string[], options: TableOptions): string[] {
  const keys = new Set(cells.map(columnKey));
  return (options.required ?? [])
    .map((names) => [names].flat())
    .filter((names) => !names.some((name) => keys.has(columnKey(name))))
    .map((names) => names[0]);
}

/** The header is the first row that has the columns, under whichever delimiter splits it most finely. */
function findHeader(grid: Grid, options: TableOptions): Header | InputError {
  const { file } = grid;
  const width = (row: Line): number => row.cells.filter(Boolean).length;
  const lack = (row: Line): number => missingColumns(row.cells, options).length;
  const candidates = grid.delimiters
    .flatMap((delimiter) =>
      grid.firstLines(delimiter, mostRowsAboveHeader).map((row) => ({ ...row, delimiter })),
    )
    .sort((a, b) => a.line - b.line || width(b) - width(a));
  if (candidates.length === 0)
    return InputError.at(file, undefined, 'the file has no rows that can be read.');

  const fitting = candidates.filter((row) => lack(row) === 0 && (options.isHeader?.(row.cells) ?? true));
  const described = options.required !== undefined || options.isHeader !== undefined;
  const header = described ? fitting[0] : (fitting.find((row) => width(row) > 1) ?? fitting[0]);
  if (header !== undefined) return header;

  const closest = candidates.reduce((best, row) => (lack(row) < lack(best) ? row : best));
  const missing = missingColumns(closest.cells, options);
  if (missing.length === 0) return InputError.at(file, closest.line, 'no header row was recognised.');
  const guess = nearest(missing[0], closest.cells);
  const remedy = guess === undefined ? 'Add it, or rename a column.' : `Is "${guess}" meant to be it?`;
  const names = listOf(
    missing.map((name) => `"${name}"`),
    'or',
  );
  return InputError.at(file, closest.line, `the header has no column called ${names}. ${remedy}`);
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

function tableOf(grid: Grid, header: Header, options: TableOptions): Table {
  const { file, bom } = grid;
  const { delimiter, cells: headers } = header;
  const lines = grid.allLines(delimiter);
  refuseTooManyCells(file, lines.length * headers.length);
  const column = columnFinder(file, header);
  const repeatsHeader = (cells: string[]): boolean => headers.every((name, index) => name === cells[index]);
  const toRow = ({ line, row, cells }: Line): Row => {
    const fault = cells.slice(headers.length).some(Boolean)
      ? `this row has more cells than the header. Put quotation marks round a cell that holds a "${delimiter}".`
      : undefined;
    if (fault !== undefined && !options.keepFaultyRows)
      throw InputError.at(file, lineAndRow({ line, row }), fault);
    while (cells.length < headers.length) cells.push('');
    return { line, row, cells, fault, get: (...names) => cells[column(...names) ?? -1] ?? '' };
  };
  return {
    file,
    delimiter,
    bom,
    headers,
    headerLine: header.line,
    preamble: lines.filter(({ line }) => line < header.line).map(({ cells }) => cells),
    rows: lines.filter(({ line, cells }) => line > header.line && !repeatsHeader(cells)).map(toRow),
    column,
  };
}

/** Reads a CSV as any spreadsheet saves it, or every sheet of a workbook. `file` is only for messages. */
export function parseTables(content: Uint8Array | string, file: string, options: TableOptions = {}): Tables {
  const tables: Table[] = [];
  const passedOver: InputError[] = [];
  for (const grid of gridsOf(typeof content === 'string' ? Buffer.from(content) : content, file)) {
    const header = findHeader(grid, options);
    if (header instanceof InputError) passedOver.push(header);
    else tables.push(tableOf(grid, header, options));
  }
  return { tables, passedOver };
}

/** Reads a CSV, or the one sheet of a workbook that has the columns. */
export function parseTable(content: Uint8Array | string, file: string, options: TableOptions = {}): Table {
  const { tables, passedOver } = parseTables(content, file, options);
  if (tables.length === 0) throw new InputError(passedOver.map(({ message }) => message).join('\n'));
  const filled = tables.filter(({ rows }) => rows.length > 0);
  if (filled.length > 1) {
    const names = listOf(filled.map((table) => table.file.slice(file.length)));
    const remedy = 'Keep one, or save the one that counts as CSV.';
    throw InputError.at(file, undefined, `the sheets ${names} could each be the table. ${remedy}`);
  }
  return filled[0] ?? tables[0];
}

export function readTable(file: string, options: TableOptions = {}, shownAs = file): Table {
  return parseTable(readBytes(file, shownAs), shownAs, options);
}
