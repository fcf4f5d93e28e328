import { stringify } from 'csv-stringify/sync';

/** `verbatim` is for a cell that another program must get back exactly, or a number that is already formatted. */
export type Cell = string | number | undefined | { readonly verbatim: string };

export interface CsvOptions {
  readonly delimiter?: string;
  /** Puts every cell in quotation marks. */
  readonly quoted?: boolean;
  readonly crlf?: boolean;
}

/** A spreadsheet would run text that starts like a formula. After an apostrophe, it stays text. */
function guardCell(text: string): string {
  return /^([\t\r]|[\s']*[=+\-@])/.test(text) ? `'${text}` : text;
}

function cellText(cell: Cell): string {
  if (typeof cell === 'string') return guardCell(cell);
  return typeof cell === 'object' ? cell.verbatim : String(cell ?? '');
}

export function csvText(rows: readonly (readonly Cell[])[], options: CsvOptions = {}): string {
  return stringify(
    rows.map((row) => row.map(cellText)),
    {
      delimiter: options.delimiter ?? ',',
      quoted: options.quoted ?? false,
      quoted_empty: options.quoted ? true : undefined,
      // A spreadsheet in another locale splits at these too, and would start a new cell after one.
      quoted_match: /[;\t\r\n]/,
      record_delimiter: options.crlf ? '\r\n' : '\n',
    },
  );
}
