import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { readRoster } from '../../src/intake/roster/read-roster';
import { LMS_FORMATS } from '../../src/lms/list';
import { scratchFolder } from '../support/scratch';
import { inventedClass, layouts, right, tiles } from './invented-class';
import { under } from './packing';
import { readZipped } from './read';

function read(content: string | Buffer) {
  const { kind, students } = readRoster(
    path.join(scratchFolder({ 'roster.csv': content }), 'roster.csv'),
    {
      zone: 'Europe/London',
    },
    LMS_FORMATS.rosters,
  );
  return { kind, students: students.map(({ row, ...student }) => student) };
}

const savings: [string, (rows: string[][]) => string | Buffer][] = [
  [
    'semicolons and decimal commas',
    (rows) =>
      stringify(
        rows.map((row) => row.map((cell) => cell.replace(/^(\d+)\.(\d+)$/, '$1,$2'))),
        { delimiter: ';' },
      ),
  ],
  [
    'tabs in UTF-16',
    (rows) =>
      Buffer.from(`\uFEFF${stringify(rows, { delimiter: '\t', record_delimiter: '\r\n' })}`, 'utf16le'),
  ],
  ['Windows-1252', (rows) => Buffer.from(stringify(rows), 'latin1')],
  ['capitals', ([header, ...rows]) => stringify([header.map((name) => name.toUpperCase()), ...rows])],
  [
    'a title and empty rows',
    (rows) => `Class list, spring\n\n${rows.map((row) => stringify([row])).join(',\n\n')}`,
  ],
];

describe.each(Object.entries(layouts))('the roster for %s', (layout, { roster }) => {
  const clean = roster(inventedClass.slice(0, 3));
  test.each(savings)('reads the same with %s', (_, save) => {
    expect(read(save(parse(clean, { bom: true })))).toEqual(read(clean));
    expect(read(clean).kind).toMatch(layout === 'folder' ? 'plain' : layout);
  });
});

test.each([
  '2026-03-19 14:30',
  '19/03/2026 14:30',
  '3/19/2026 2:30 PM',
  '19 Mar 2026 14:30',
  '2026-03-19T09:30:00-05:00',
])('submitted_at may be %s', (time) => {
  expect(read(`student_id,submitted_at\n1,${time}`).students[0].submittedAt).toBe(
    Date.UTC(2026, 2, 19, 14, 30),
  );
});

test("a plain roster stays plain beside an LMS's column names, and its student_id is the id", () => {
  expect(
    read('student_id,first name,last name,username,section,marker\n007,Ada,Okafor,ao,Lab A,Kim'),
  ).toMatchObject({
    kind: 'plain',
    students: [{ id: '007', name: 'Ada Okafor', aliases: ['ao'], section: 'Lab A', marker: 'Kim' }],
  });
});

test("submitted_at outranks the download's time", async () => {
  const [student] = inventedClass;
  const { submissions } = await readZipped(
    tiles(),
    layouts.blackboard.download([student]),
    `student_id,submitted_at\n${student.id},2026-07-01 12:00`,
  );
  expect(submissions[0].submittedAt).toBe(Date.UTC(2026, 6, 1, 11));
});

test('an id matches in another letter case, or after a spreadsheet dropped its leading zeros', async () => {
  const { submissions } = await readZipped(
    tiles(),
    { ...under('S12', right), ...under('0042', right) },
    'student_id,name\ns12,A\n42,B',
  );
  expect(submissions).toMatchObject([
    { name: 'B', state: 'received' },
    { name: 'A', state: 'received' },
  ]);
});

test("an LMS's own number that is somebody else's id on the roster is pointed out", async () => {
  const { submissions } = await readZipped(
    tiles(),
    under('Ada Okafor_7_assignsubmission_file', right),
    'student_id,name\n7,Li Wei',
  );
  expect(submissions[0].attention).toEqual([expect.stringContaining('under another name, Ada Okafor')]);
});

test.each([
  ['student_id,name\n1,A\n1,B', /roster\.csv:3: the id "1" is also on line 2/],
  ['student_id,name\n,A', /roster\.csv:2: this row has nothing under "student_id"/],
  ['student_id,submitted_at\n1,01/02/2026 10:00', /roster\.csv:2: .*day first or month first/],
  ['student_id,submitted_at\n1,2026-03-09', /roster\.csv:2: .*no time of day/],
  ['Naam,Cijfer\nA,1', /needs a student_id column/],
  ['student_id,name\n', /lists no students/],
])('%j is refused with its cause', (content, message) => {
  expect(() => read(content)).toThrow(message);
});
