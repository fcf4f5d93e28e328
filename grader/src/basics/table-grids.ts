import { parse } from 'csv-parse/sync';
import { InputError } from './input-error';
import { decodeText } from './text';
import type { Tab } from './workbook';

export interface Line {
  readonly line: number;
  /** The row in a spreadsheet, which is less than `line` under a cell of several lines. */
  readonly row: number;
  readonly cells: string[];
}

/** For a message, after a file's name. A text editor shows the line, and a spreadsheet shows the row. */
export function lineAndRow({ line, row = line }: { line: number; row?: number }): string {
  return row === line ? String(line) : `${line} (row ${row} in a spreadsheet)`;
}

/** The rows of a CSV or of one sheet, less the empty ones, before it is known which is the header. */
export interface Grid {
  readonly file: string;
  readonly bom: boolean;
  /** Those that the cells might be split by. */
  readonly delimiters: readonly string[];
  firstLines(delimiter: string, most: number): Line[];
  allLines(delimiter: string): Line[];
}

/** Excel can save every empty row of a sheet, and a sheet has a little over a million. */
const mostLines = 2_000_000;
const mostCells = 20_000_000;

export function refuseTooManyCells(file: string, cells: number): void {
  if (cells > mostCells)
    throw InputError.at(file, undefined, `the table has over ${mostCells / 1e6} million cells.`);
}

/** Undoes the two ways of keeping a cell as text in a spreadsheet: `'=1+1` and `="007"`. */
function tidyCell(cell: string): string {
  return cell
    .trim()
    .replace(/^'(?=[\s']*[=+\-@])/, '')
    .replace(/^="([^"]*)"$/, '$1');
}

function splitLines(text: string, delimiter: string, most?: number): { lines: Line[]; brokenAt?: string } {
  const lines: Line[] = [];
  let [line, row] = [1, 1];
  const collect = (cells: string[]): null => {
    if (cells.some((cell) => cell.trim() !== '')) lines.push({ line, row, cells: cells.map(tidyCell) });
    line += cells.join('').split('\n').length;
    row++;
    return null;
  };
  const lenient = { relax_column_count: true, relax_quotes: true, ltrim: true };
  try {
    parse(text, { ...lenient, delimiter, record_delimiter: '\n', to: most, on_record: collect });
    return { lines };
  } catch {
    return { lines, brokenAt: lineAndRow({ line, row }) };
  }
}

function csvGrid(bytes: Uint8Array, file: string): Grid {
  const { text: whole, bom } = decodeText(bytes);
  // Old DOS tools end a file with Ctrl-Z.
  const text = whole.endsWith('\x1a') ? whole.slice(0, -1) : whole;
  return {
    file,
    bom,
    delimiters: [',', ';', '\t', '|'],
    firstLines: (delimiter, most) => splitLines(text.slice(0, 1 << 20), delimiter, 1000).lines.slice(0, most),
    allLines: (delimiter) => {
      if (text.split('\n', mostLines + 1).length > mostLines) {
        throw InputError.at(file, undefined, `the file has over ${mostLines / 1e6} million lines.`);
      }
      const { lines, brokenAt } = splitLines(text, delimiter);
      if (brokenAt === undefined) return lines;
      throw InputError.at(file, brokenAt, 'a quotation mark opens a cell in this row and is never closed.');
    },
  };
}

/** Every row is as wide as the widest, so a note beside the table is in a column with no name. */
function tabGrid({ rows }: Tab, file: string): Grid {
  const width = [...rows.values()].reduce((most, cells) => Math.max(most, ...cells.keys()), 0) + 1;
  const linesUpTo = (most: number): Line[] => {
    const first = [...rows].slice(0, most);
    refuseTooManyCells(file, first.length * width);
    return first.map(([line, cells]) => ({
      line,
      row: line,
      cells: Array.from({ length: width }, (_, column) => tidyCell(cells.get(column) ?? '')),
    }));
  };
  return {
    file,
    bom: false,
    delimiters: [','],
    firstLines: (_, most) => linesUpTo(most),
    allLines: () => linesUpTo(rows.size),
  };
}

/** At least one grid. A file is told by its first bytes, since Blackboard's `.xls` is text. */
export function gridsOf(bytes: Uint8Array, file: string): Grid[] {
  const signature = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (signature === 'd0cf11e0') {
    const what = 'an old Excel file (.xls), or a workbook with a password, is not read.';
    throw InputError.at(file, undefined, `${what} Save it as .xlsx with no password, or as CSV.`);
  }
  if (signature !== '504b0304') return [csvGrid(bytes, file)];
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- It is slow to load, and most runs need none.
  const { readWorkbook } = require('./workbook') as typeof import('./workbook');
  const tabs = readWorkbook(bytes, file);
  if (tabs.length === 0) throw InputError.at(file, undefined, 'the workbook is empty.');
  return tabs.map((tab) => tabGrid(tab, tabs.length === 1 ? file : `${file}[${tab.name}]`));
}
