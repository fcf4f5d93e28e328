import { utils, write } from '@e965/xlsx';

/** An .xlsx file with these sheets. A cell is a plain value, or `{ t, v, z, f }`: type, value, format and formula. */
export function workbook(
  sheets: Record<string, unknown[][]>,
  bookType: 'xlsx' | 'ods' | 'xls' = 'xlsx',
): Buffer {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  return write(book, { type: 'buffer', bookType, bookSST: true, compression: true });
}
