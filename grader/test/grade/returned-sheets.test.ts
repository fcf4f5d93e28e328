import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { schemeFile, settingsFile, solution, tinyAssignment, tinyCourse } from '../course/tiny-course';
import { loadAssignment } from '../../src/checks/load-assignment';
import { readSheets, sheetFiles } from '../../src/course/sheets';
import { playmark } from '../support/playmark';
import { scratchFolder, writeFiles } from '../support/scratch';
import { workbook } from '../support/workbook';
import { columnOf, readCsv, textOf } from './reports';

const scheme = [
  ['id', 'title', 'kind', 'marks', 'select'],
  ['add', 'Adds', 'tests', 40, 'add'],
  ['shout', 'Shouts', 'tests', 40, 'shout'],
  ['design', 'Design', 'manual', 20],
];
const settings = `title: Sums
markers: [Ann]
timezone: Europe/London
deadline: 2027-03-04 12:00
late: { marksPerDay: 5 }
levels: { design: [{ from: 15, description: Polished }, { from: 0, description: Rough }] }
`;

test('a class is marked from workbooks alone, and a corrected or returned sheet is never passed over', async () => {
  const ids = ['s1', 's2', 's3', 's4'];
  const date = (serial: number) => ({ t: 'n', v: serial, z: 'm/d/yy h:mm' });
  const cwd = tinyCourse({
    ...Object.fromEntries(ids.map((id) => [`class/${id}/src/sums.ts`, solution])),
    [settingsFile]: settings,
    'specs/sums/scheme.xlsx': workbook({ Scheme: scheme }),
    'roster.xlsx': workbook({
      Notes: [['Spring']],
      Class: [['Class list'], ['student_id', 'submitted_at'], ...ids.map((id) => [id, date(46450.75)])],
    }),
    'extensions.xlsx': workbook({
      A: [
        ['student_id', 'until'],
        ['s4', date(46451.5)],
      ],
    }),
    'overrides.xlsx': workbook({
      A: [
        ['student_id', 'criterion', 'marks', 'reason'],
        ['s4', 'design', 12, 'Moderated'],
        ['s4', 'add', 33, 'Moderated'],
      ],
    }),
  });
  rmSync(path.join(cwd, schemeFile));
  const out = path.join(cwd, 'out');
  const tables = ['roster', 'extensions', 'overrides'].flatMap((name) => [`--${name}`, `${name}.xlsx`]);
  const grade = () =>
    playmark(['grade', 'class', '--course', '.', '--out', 'out', '--jobs', '1', ...tables], { cwd });
  expect(await grade()).toMatchObject({ status: 0, stderr: '' });

  const { fingerprint } = readCsv(out, 'markers/Ann.csv')[0];
  const header = ['student_id', 'design', 'fingerprint'];
  const saved = {
    'markers/Ann.csv': [
      header,
      ['s1', 10, fingerprint],
      ['s2', 10, fingerprint],
      ['s4', 16, fingerprint],
    ].join('\n'),
    'markers/Ann.xlsx': workbook({
      Marks: [header, ['s1', 10, fingerprint], ['s2', 15, fingerprint]],
      Notes: [['To do']],
    }),
    'markers/returned/Ann.xlsx': workbook({
      Marks: [['Late ones'], [], header, ['s3', { t: 'n', v: 18, f: '9*2' }, fingerprint]],
    }),
    'markers/returned/note.txt': 'All done.',
  };
  writeFiles(out, saved);
  const { stdout } = await grade();
  expect(columnOf(out, 'mark')).toEqual({ s1: '85', s2: '', s3: '93', s4: '85' });
  expect(columnOf(out, 'status').s2).toBe('pending');
  expect(columnOf(out, 'notes').s2).toMatch(
    /10 from Ann \(markers\/Ann.csv:3\) and 15 from Ann \(markers\/Ann.xlsx\[Marks\]:3\)/,
  );
  expect(stdout).toContain('markers/Ann.xlsx[Notes]');
  expect(stdout).toContain('markers/returned/note.txt');
  for (const [file, content] of Object.entries(saved))
    expect(readFileSync(path.join(out, file))).toEqual(Buffer.from(content));
  expect(existsSync(path.join(out, 'markers/Ann-2.csv'))).toBe(false);

  const feedback = textOf(path.join(out, 'feedback/s4.md'));
  expect([feedback.includes('Rough'), feedback.includes('Polished')]).toEqual([true, false]);
  const pack = textOf(path.join(out, 'packs/Ann/students/s4.html'));
  expect(pack).toMatch(/Set to 12 by the instructor<\/span>\s+Rough/);
  expect(pack).toContain('33 / 40');
  expect(pack).toContain('In <code>Ann.csv</code>');
  expect(textOf(path.join(out, 'packs/Ann/students/s3.html'))).toContain('In <code>Ann.xlsx</code>');

  // A spreadsheet that cannot be read may hold a correction.
  writeFiles(out, { 'markers/returned/Ann.ods': workbook({ Marks: [header] }, 'ods') });
  expect(await grade()).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('markers/returned/Ann.ods'),
  });
});

test('a scheme.xlsx that differs from the scheme.csv beside it is refused', () => {
  const course = tinyCourse({
    [schemeFile]: scheme.join('\n'),
    'specs/sums/scheme.xlsx': workbook({ A: [['Title'], ...scheme] }),
  });
  expect(loadAssignment(course, 'sums').total).toBe(100);
  writeFiles(course, { 'specs/sums/scheme.xlsx': workbook({ A: scheme.slice(0, 3) }) });
  expect(() => loadAssignment(course, 'sums')).toThrow(
    'specs/sums/scheme.xlsx: this differs from scheme.csv',
  );
});

describe("a folder of markers' sheets", () => {
  const assignment = tinyAssignment('', 'code,Code,tests,80\ndesign,Design,manual,20');
  const read = (files: Record<string, string | Uint8Array>) =>
    readSheets(sheetFiles(scratchFolder(files)), assignment, (file) => path.basename(file));
  const sheet = (id: string) => [
    ['student_id', 'design'],
    [id, 1],
  ];

  test('gives the rows of every tab, and none from an output folder inside it', () => {
    const { rows, warnings } = read({
      'labs.xlsx': workbook({ Mon: sheet('s1'), Tue: sheet('s2') }),
      '~$labs.xlsx': 'lock',
      'out/results.json': '{}',
      'out/marks.csv': sheet('s3').join('\n'),
      'pack/a.html': '',
      'pack/b.html': '',
    });
    expect(rows.map(({ file, student }) => [file, student])).toEqual([
      ['labs.xlsx[Mon]', 's1'],
      ['labs.xlsx[Tue]', 's2'],
    ]);
    expect(warnings).toEqual(['No marks are taken from 2 web pages among the sheets, such as a.html.']);
  });

  test('stops the run if a workbook in it is damaged', () => {
    expect(() => read({ 'Ann.xlsx': workbook({ A: sheet('s1') }).subarray(0, 900) })).toThrow(
      /^Ann.xlsx: .*damaged/,
    );
  });
});
