import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { csvText } from '../../src/basics/csv-text';
import { InputError } from '../../src/basics/input-error';
import { parseNumber } from '../../src/basics/numbers';
import { parseTable } from '../../src/basics/table';

const required = ['student_id', 'design'];
const read = (content: string | Uint8Array) => parseTable(content, 'sheet.csv', { required });
const meaning = (content: string | Uint8Array) =>
  read(content).rows.map((row) => [row.get('student_id'), row.get('name'), parseNumber(row.get('design'))]);

const clean = 'student_id,name,design\n007,"Ng, Zoë",7.5\ns2,O’Neil,12\n';
const semicolons = 'student_id;name;design\n007;Ng, Zoë;7,5\ns2;O’Neil;12\n';

test.each<[string, string | Uint8Array]>([
  ['nothing odd', clean],
  ['semicolons and decimal commas', semicolons],
  ['tabs', semicolons.replaceAll(';', '\t')],
  ['a quoted decimal comma', clean.replace('7.5', '"7,5"')],
  ['a byte-order mark', `\uFEFF${clean}`],
  ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16()],
  ['UTF-16 with no byte-order mark', Buffer.from(clean, 'utf16le')],
  ['Windows-1252', Buffer.from(clean.replace('’', '\x92'), 'latin1')],
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['bare CR', clean.replaceAll('\n', '\r')],
  [
    'other letter case and spaces in the header',
    clean.replace('student_id,name,design', 'Student ID, NAME ,Design'),
  ],
  ['a title row', `Marks; spring, 2027\n\n${clean}`],
  ["Excel's sep= line", `sep=;\n${semicolons}`],
  ['empty rows', `\n,,\n${clean.replace('\ns2', '\n\n,,\n  \ns2')},,\n`],
  ['empty columns at the end', clean.replaceAll('\n', ',,\n')],
  ['spaces after the commas', 'student_id, name, design\n007, "Ng, Zoë", 7.5\ns2, O’Neil, 12'],
  ['an id kept as text by a formula', clean.replace('007', '="007"')],
  ['the header again, where two files were joined', clean.replace('\ns2', '\nstudent_id,name,design\ns2')],
])('a table saved with %s reads the same', (_, content) => {
  expect(meaning(content)).toEqual([
    ['007', 'Ng, Zoë', 7.5],
    ['s2', 'O’Neil', 12],
  ]);
});

test('a row knows its line, past a title, empty rows and a cell of several lines', () => {
  const { rows } = read('Title\r\n\r\nstudent_id,design,comments\r\na,1,"one\r\ntwo"\r\n\r\nb,2\r\n');
  expect(rows.map((row) => [row.line, row.get('comments')])).toEqual([
    [4, 'one\ntwo'],
    [7, ''],
  ]);
});

test.each([
  [
    'student_id,desing\na,1\n',
    'sheet.csv:1: the header has no column called "design". Is "desing" meant to be it?',
  ],
  ['student_id,design\na,7,5\n', 'sheet.csv:2: this row has more cells than the header'],
  ['student_id,design\na,1\nb,"2\nc,3\n', 'sheet.csv:3: a quotation mark opens a cell'],
  ['student_id,design,Design\na,1,2\n', 'sheet.csv:1: two columns are called "design"'],
  ['PK\x03\x04rest', 'Save it as .xlsx or CSV'],
  ['\n\n', 'the file has no rows'],
])('a table that cannot be trusted is refused with the cause: %j', (content, message) => {
  expect(() => meaning(content)).toThrow(message);
});

test('a number that could be read two ways is not read', () => {
  expect(['1,250', '1.2.3', '', '7 5', '0x10', 'Infinity'].map(parseNumber)).toEqual(
    Array(6).fill(undefined),
  );
  expect(['0,125', '1.250', ' 7,50 ', '.5', '−2'].map(parseNumber)).toEqual([0.125, 1.25, 7.5, 0.5, -2]);
});

test('text cannot act as a formula, and marks stay numbers', () => {
  const written = csvText([['Ng, "Jo"', '=1+1\nmore', '@x', '-2', ' +1', 'a;=1', 7.5, undefined]]);
  expect(parse(written)).toEqual([['Ng, "Jo"', "'=1+1\nmore", "'@x", "'-2", "' +1", 'a;=1', '7.5', '']]);
  expect(written).toContain('"a;=1",7.5,');
});

test('any cells come back as they were written, however the file is saved', () => {
  const cell = fc
    .string({ unit: fc.constantFrom(...'ab1é漢 ,;\t"\'\n|+-@'), maxLength: 8 })
    .map((text) => text.trim());
  const saved = fc.record({
    rows: fc.array(fc.tuple(cell.filter(Boolean), cell, cell), { maxLength: 6 }),
    delimiter: fc.constantFrom(',', ';', '\t'),
    quoted: fc.boolean(),
    crlf: fc.boolean(),
    title: fc.constantFrom('', 'Marks, by me\n\n'),
    encoding: fc.constantFrom('utf8' as const, 'utf16le' as const),
  });
  fc.assert(
    fc.property(saved, ({ rows, title, encoding, ...options }) => {
      const text = `\uFEFF${title}${csvText([['Student ID', 'name', 'DESIGN'], ...rows], options)}`;
      expect(read(Buffer.from(text, encoding)).rows.map((row) => row.cells)).toEqual(rows);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('any bytes give a table or a plain message', () => {
  fc.assert(
    fc.property(fc.uint8Array(), fc.boolean(), (bytes, headed) => {
      try {
        meaning(Buffer.concat([Buffer.from(headed ? 'student_id,design\n' : ''), bytes]));
        return true;
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { seed: 2, numRuns: 200 },
  );
});
