import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import fc from 'fast-check';
import { InputError } from '../../src/basics/input-error';
import { parseTable } from '../../src/basics/table';
import { zipOf } from '../../src/basics/zip-bytes';
import { workbook } from '../support/workbook';

const header = ['student_id', 'design'];
const read = (bytes: Uint8Array) => parseTable(bytes, 'marks.xlsx', { required: header });
const withCell = (cell: unknown) => workbook({ Marks: [header, ['s1', cell]] });

function edited(bytes: Uint8Array, part: string, edit: (xml: string) => string) {
  const parts = unzipSync(bytes);
  return zipSync({ ...parts, [part]: strToU8(edit(strFromU8(parts[part]))) });
}

test.each<[string, unknown, string]>([
  ['a number', 12.5, '12.5'],
  ['a number that is shown rounded', { t: 'n', v: 12.5, z: '0' }, '12.5'],
  ['a long id', 202700123456, '202700123456'],
  ['an id padded with zeros', { t: 'n', v: 7, z: '000' }, '007'],
  ["a formula's value", { t: 'n', v: 0.1 + 0.2, f: '0.1+0.2' }, '0.3'],
  ['a formula that gives no text', { t: 's', v: '', f: '""' }, ''],
  ['a formula that failed', { t: 'e', v: 7, f: '1/0' }, '#DIV/0!'],
  ['a percentage', { t: 'n', v: 1, z: '0%' }, '100%'],
  ['a fraction', { t: 'n', v: 13 / 16, z: '# ??/??' }, '13/16'],
  ['a date', { t: 'n', v: 46450, z: 'm/d/yy' }, '2027-03-04'],
  ['a time', { t: 'n', v: 46450.99930555555, z: 'dd/mm/yyyy hh:mm' }, '2027-03-04 23:59:00'],
  ['midnight', { t: 'n', v: 46450, z: 'm/d/yy h:mm' }, '2027-03-04 00:00:00'],
  ['a tick', true, 'true'],
  ['text of two lines', 'Zoë & 李\r\n<b>', 'Zoë & 李\n<b>'],
])('a workbook cell that holds %s reads as it was meant', (_, cell, text) => {
  expect(read(withCell(cell)).rows[0].get('design')).toBe(text);
});

test('a formula that was never worked out is not taken for a blank or a zero', () => {
  for (const value of ['', '<v></v>', '<v/>']) {
    const bytes = edited(withCell({ t: 'n', v: 99, f: 'C2+1' }), 'xl/worksheets/sheet1.xml', (xml) =>
      xml.replace('<v>99</v>', value),
    );
    expect(read(bytes).rows[0].get('design')).toBe('=C2+1');
  }
});

test('a workbook that was written as a stream, with each size after its data, reads the same', async () => {
  const parts = Object.entries(unzipSync(withCell(12)));
  const streamed = await zipOf(new Map(parts.map(([name, bytes]) => [name, Buffer.from(bytes)])));
  expect(read(streamed).rows[0].get('design')).toBe('12');
});

test('a workbook that counts its days from 1904 gives the same date', () => {
  const bytes = edited(withCell({ t: 'n', v: 46450 - 1462, z: 'm/d/yy' }), 'xl/workbook.xml', (xml) =>
    xml.replace('<workbookPr', '<workbookPr date1904="1"'),
  );
  expect(read(bytes).rows[0].get('design')).toBe('2027-03-04');
});

test('the table is found among other sheets, under a title and beside notes, and rows keep their numbers', () => {
  const table = read(
    workbook({
      Cover: [['Read me first']],
      Template: [header],
      Marks: [
        [null, 'Spring marks'],
        [],
        [null, ...header],
        [null, 's1', 3, null, 'ask Bo'],
        [],
        [null, 's2', 4],
      ],
    }),
  );
  expect(table.file).toBe('marks.xlsx[Marks]');
  expect(table.rows.map((row) => [row.line, row.get('student_id'), row.get('design')])).toEqual([
    [4, 's1', '3'],
    [6, 's2', '4'],
  ]);
});

const rows = [header, ['s1', 1]];
test.each<[string, () => Uint8Array, string]>([
  [
    'two sheets that fit',
    () => workbook({ Old: rows, New: rows }),
    'the sheets [Old] and [New] could each be',
  ],
  [
    'a misspelt column',
    () => workbook({ A: [[], ['student_id', 'desing']] }),
    'marks.xlsx:2: the header has no',
  ],
  ['nothing in it', () => workbook({ A: [] }), 'the workbook is empty'],
  ['the .ods format', () => workbook({ A: rows }, 'ods'), '(.ods) is not read. Save it as .xlsx or CSV.'],
  ['the .xls format', () => workbook({ A: rows }, 'xls'), 'an old Excel file (.xls)'],
  ['its end cut off', () => withCell(1).subarray(0, -300), 'damaged'],
])('a workbook with %s is refused with the cause', (_, bytes, message) => {
  expect(() => read(bytes())).toThrow(message);
});

test('a small file that unpacks to a vast one is refused, whatever size it states', () => {
  const bomb = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(34 * 2 ** 20) }, { level: 1 }));
  bomb.writeUInt32LE(100, 22);
  bomb.writeUInt32LE(100, bomb.lastIndexOf('PK\x01\x02') + 24);
  expect(() => read(bomb)).toThrow('marks.xlsx: the workbook unpacks to over 32 MB');
});

test('a workbook that is cut short anywhere gives a plain message', () => {
  const bytes = withCell(1);
  fc.assert(
    fc.property(fc.integer({ min: 4, max: bytes.length - 23 }), (end) => {
      expect(() => read(bytes.subarray(0, end))).toThrow(InputError);
    }),
    { seed: 1, numRuns: 25 },
  );
});
