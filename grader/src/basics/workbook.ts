import { read, SSF, utils, type CellObject, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { Unzip, UnzipInflate } from 'fflate';
import { InputError } from './input-error';

/** One tab of a workbook: the text of its cells, by row number and then by column from 0. */
export interface Tab {
  readonly name: string;
  readonly rows: ReadonlyMap<number, ReadonlyMap<number, string>>;
}

const mostUnpackedMb = 32;
const chunkBytes = 8192;
const remedy = 'Save it as .xlsx or CSV.';

/** The names in a zip. It unpacks a little at a time and counts, since the sizes that a zip states may be false. */
function namesWithinLimit(bytes: Uint8Array, file: string): string[] {
  const names: string[] = [];
  let unpacked = 0;
  const unzip = new Unzip((entry) => {
    names.push(entry.name);
    entry.ondata = (error, data) => {
      if (error) throw error;
      unpacked += data.length;
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += chunkBytes) {
    unzip.push(bytes.subarray(start, start + chunkBytes), start + chunkBytes >= bytes.length);
    if (unpacked > mostUnpackedMb * 2 ** 20) {
      const message = `the workbook unpacks to over ${mostUnpackedMb} MB. Save the one sheet as CSV.`;
      throw InputError.at(file, undefined, message);
    }
  }
  return names;
}

function open(bytes: Uint8Array, file: string): WorkBook {
  try {
    const names = namesWithinLimit(bytes, file);
    if (names.includes('content.xml')) {
      throw InputError.at(file, undefined, `an OpenDocument file (.ods) is not read. ${remedy}`);
    }
    if (!names.some((name) => /^xl[\\/]workbook\.xml$/i.test(name))) {
      throw InputError.at(file, undefined, `this is not an .xlsx workbook, or it is damaged. ${remedy}`);
    }
    const book = read(bytes, { type: 'array', cellNF: true, cellHTML: false, sheetStubs: true });
    // The library leaves out a sheet that it cannot parse.
    if (book.SheetNames.some((name) => !book.Sheets[name])) throw new Error('A sheet is missing.');
    return book;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw InputError.at(
      file,
      undefined,
      'the workbook is damaged. Open it and save it again, or save it as CSV.',
    );
  }
}

/** A date is written year first, since how it is shown depends on the country of whoever opens it. */
function numberText(value: number, format: string, shown: string | undefined, date1904: boolean): string {
  const codes = format.replace(/"[^"]*"|\\.|\[[^\]]*\]/g, '');
  const plain = (number: number): string => String(Number(number.toPrecision(15)));
  if (SSF.is_date(format)) {
    const hasClock = /h/i.test(codes) || !Number.isInteger(value);
    return SSF.format(hasClock ? 'yyyy-mm-dd hh:mm:ss' : 'yyyy-mm-dd', value, { date1904 }) || '####';
  }
  if (codes.includes('%')) return `${plain(value * 100)}%`;
  // The format holds meaning in an id padded with zeros, and in 13/16 that was typed as a mark.
  const isAsShown = (/^00+$/.test(codes) && Number.isInteger(value)) || codes.includes('?/');
  return isAsShown && shown !== undefined ? shown : plain(value);
}

/** An error, or a formula that was never worked out, keeps its text so that it is not taken for a blank. */
function cellText(
  { t: type, v: value, w: shown, z: format, f: formula }: CellObject,
  date1904: boolean,
): string {
  if (type === 'e') return shown ?? '#ERROR';
  if (type === 'z' || value === undefined) return formula === undefined ? '' : `=${formula}`;
  if (typeof value === 'number') return numberText(value, String(format ?? 'General'), shown, date1904);
  return String(value).replace(/\r\n?/g, '\n');
}

function rowsOf(sheet: WorkSheet, date1904: boolean): Tab['rows'] {
  const rows = new Map<number, Map<number, string>>();
  for (const address of Object.keys(sheet).filter((key) => !key.startsWith('!'))) {
    const text = cellText(sheet[address] as CellObject, date1904);
    if (text.trim() === '') continue;
    const { r: row, c: column } = utils.decode_cell(address);
    rows.set(row + 1, (rows.get(row + 1) ?? new Map<number, string>()).set(column, text));
  }
  return rows;
}

/** The tabs of an .xlsx file that hold anything. `file` is only for messages. */
export function readWorkbook(bytes: Uint8Array, file: string): Tab[] {
  const book = open(bytes, file);
  const date1904 = book.Workbook?.WBProps?.date1904 === true;
  return book.SheetNames.map((name) => ({ name, rows: rowsOf(book.Sheets[name], date1904) })).filter(
    ({ rows }) => rows.size > 0,
  );
}
