import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { fromBufferPromise } from 'yauzl';
import { buffer } from 'node:stream/consumers';
import { writeUploads } from '../../../src/app/grading/write-uploads';
import { absentee, layouts, right, tiles } from '../../intake/invented-class';
import { tarGz, zip, type Packed } from '../../intake/packing';
import { readZipped } from '../../intake/read';
import { scratchFolder } from '../../support/scratch';
import { evidenceOf, resultOf } from '../html/results';

const assignment = tiles();
const ada = { id: '101', first: 'Ada_A', last: 'Okafor', files: { 'work.zip': zip(right) } };
const sean = { id: '102', first: 'Seán', last: "O'Brien", files: { 'game.ts': '', 'work.pdf': '' } };
const broken = { id: '103', first: 'Bo', last: 'Broken', files: { 'work.rar': '' } };
const stranger = { id: '104', first: 'Cy', last: 'Stranger', files: { 'work.tgz': tarGz(right) } };
const handedIn = [ada, sean, broken, stranger];
const enrolled = [ada, sean, broken, absentee];

async function unzip(bytes: Buffer) {
  const archive = await fromBufferPromise(bytes);
  const files: Record<string, Buffer> = {};
  for await (const entry of archive.eachEntry())
    files[entry.fileName] = await buffer(await archive.openReadStreamPromise(entry));
  return files;
}

/** Ada earns 100, and everybody else whose work can be read earns 75. */
async function upload(download: Packed, roster?: string | Buffer, column?: string, out = scratchFolder()) {
  const intake = await readZipped(assignment, download, roster);
  const students = intake.submissions.map((one) =>
    resultOf(assignment, one, evidenceOf(one.id === '101' ? '1111' : '1110')),
  );
  const lines = (
    await writeUploads(out, { result: { assignment, students, attention: [] }, intake, column })
  ).join('\n');
  const folder = path.join(out, 'upload');
  const bytes = (name: string) => readFileSync(path.join(folder, name));
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return { lines, bytes, names, out, rows: (name: string): string[][] => parse(bytes(name), { bom: true }) };
}

describe('Canvas', () => {
  const [download, roster] = [layouts.canvas.download(handedIn), layouts.canvas.roster(enrolled)];

  test('the marks file has the identity columns in order, this assignment alone, and only marked students', async () => {
    expect((await upload(download, roster)).rows('canvas-grades.csv')).toEqual([
      ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', 'Tiles (55012)'],
      ['    Points Possible', '', '', '', '', '100.00'],
      ['Okafor, Ada_A', '101', '00101', 's101', 'Lab A', '100'],
      ["O'Brien, Seán", '102', '00102', 's102', 'Lab A', '75'],
    ]);
  });

  test("feedback keeps each attachment's name, and is the kind of file that the name promises", async () => {
    const files = await unzip((await upload(download, roster)).bytes('canvas-feedback.zip'));
    expect(Object.keys(files)).toEqual([
      'okaforadaa_101_99101_work.zip',
      'obrienseán_102_99102_game.ts',
      'strangercy_104_99104_work.tgz',
    ]);
    const [zipped, text, tarred] = Object.values(files);
    expect(String((await unzip(zipped))['feedback.html'])).toContain('Mark: 100 out of 100');
    expect(String(text)).toContain('Mark: 75 out of 100');
    expect(String(gunzipSync(tarred))).toMatch(/^feedback\.html.*Mark: 75/s);
  });

  test("marks are scaled to the gradebook's points, and an excused student stays excused", async () => {
    const small =
      'Student;ID;SIS User ID;Section;Tiles (1)\nMögliche Punkte;;;;12,50\nA;101;x;;EX\nB;102.0;y;;\n';
    const { rows, lines } = await upload(download, small);
    expect(rows('canvas-grades.csv')).toEqual([
      ['Student', 'ID', 'Section', 'Tiles (1)'],
      ['    Points Possible', '', '', '12.50'],
      ['B', '102', '', '9.38'],
    ]);
    expect(lines).toContain('scaled from 100 to 12.5');
  });

  test("another assignment's column is never guessed at, and no earlier upload is left behind", async () => {
    const { out } = await upload(download, roster);
    const renamed = roster.replace('Tiles', 'Coursework 1');
    expect(await upload(download, renamed, undefined, out)).toMatchObject({
      names: ['canvas-feedback.zip'],
      lines: expect.stringContaining('Add --column with "Quiz" or "Coursework 1"'),
    });
    expect((await upload(download, renamed, 'coursework 1')).rows('canvas-grades.csv')[0]).toContain(
      'Coursework 1 (55012)',
    );
  });

  test("a group's feedback is sent only if it is the same for every member", async () => {
    const groups = 'Student,ID,Section,Group\nA,101,,X\nB,102,,X\nC,103,,Y\nD,104,,Y\n';
    const { bytes, lines } = await upload({ 'x_101_1_game.ts': '', 'y_103_2_game.ts': '' }, groups);
    expect(Object.keys(await unzip(bytes('canvas-feedback.zip')))).toEqual(['y_103_2_game.ts']);
    expect(lines).toContain('in bulk for 101 and 102');
  });
});

describe('Moodle', () => {
  const [download, roster] = [layouts.moodle.download(handedIn), layouts.moodle.roster(enrolled)];

  test('the worksheet keeps its identifiers, its dates and a comment that somebody typed', async () => {
    const { bytes } = await upload(
      download,
      roster.replace(/-,\r\n/, '"Monday, 16 March 2026, 9:00 AM",Well done\r\n'),
    );
    expect(parse(bytes('moodle-grades.csv'), { columns: true })).toMatchObject([
      {
        Identifier: 'Participant 101',
        Grade: '100',
        'Last modified (grade)': 'Monday, 16 March 2026, 9:00 AM',
        'Feedback comments': 'Well done',
      },
      {
        Identifier: 'Participant 102',
        Grade: '75',
        'Last modified (grade)': '-',
        'Feedback comments': 'Marks by criterion: Area 50/50, Squares 25/50.',
      },
    ]);
  });

  test("the worksheet's comment carries the marker's words, with the student's lines", async () => {
    const intake = await readZipped(assignment, download, roster);
    const [file] = Object.keys(intake.submissions[0].files);
    const student = resultOf(assignment, intake.submissions[0], evidenceOf('1111'));
    const mark = { ...student.mark, lineComments: [{ file, from: 1, to: 1, text: 'Use `a<b`.' }] };
    const out = scratchFolder();
    await writeUploads(out, {
      result: { assignment, students: [{ ...student, mark }], attention: [] },
      intake,
    });
    const [row] = parse(readFileSync(path.join(out, 'upload/moodle-grades.csv')), { columns: true });
    expect(row['Feedback comments']).toMatch(
      /^Marks by criterion: [^]*&gt; 1 \| \S[^]*Use <code>a&lt;b<\/code>/,
    );
  });

  test("feedback has a folder for each participant, with no underscore before the id, and one for each group, with the group's id", async () => {
    const names = async (...rest: [Packed, string]) =>
      Object.keys(await unzip((await upload(...rest)).bytes('moodle-feedback.zip')));
    expect(await names(download, roster)).toEqual([
      'Ada A Okafor_101_assignsubmission_file/feedback.html',
      'Seán O Brien_102_assignsubmission_file/feedback.html',
      'Cy Stranger_104_assignsubmission_file/feedback.html',
    ]);
    expect(
      await names(
        { 'X_315_assignsubmission_file/game.ts': '' },
        'Identifier,Full name,Group\nParticipant 1,A,X\nParticipant 2,B,X',
      ),
    ).toEqual(['X_315_assignsubmission_file/feedback.html']);
  });

  test('the course gradebook gets no row that would abort its import', async () => {
    const gradebook = `"First name",Surname,"ID number","Email address","Assignment: Tiles (Real)","Course total (Real)"\nSeán,O'Brien,s2,s@example.edu,-,-\nNo,Body,s9,n@example.edu,-,-`;
    expect((await upload(download, gradebook)).rows('moodle-grades.csv')).toEqual([
      ['ID number', 'Email address', 'Assignment: Tiles (Real)'],
      ['s2', 's@example.edu', '75'],
    ]);
  });
});

describe('Blackboard', () => {
  const [download, roster] = [layouts.blackboard.download(handedIn), layouts.blackboard.roster(enrolled)];

  test("the column's id is unchanged, and the feedback follows the mark", async () => {
    const [header, ...rows] = (await upload(download, roster)).rows('blackboard-grades.csv');
    expect(header.slice(2)).toEqual([
      'Username',
      'Student ID',
      'Last Access',
      'Availability',
      'Tiles [Total Pts: 100 Score] |664001',
      'Grading Notes',
      'Notes Format',
      'Feedback to Learner',
      'Feedback Format',
    ]);
    expect(rows.map((row) => [row[2], row[6], row[9], row[10]])).toEqual([
      ['101', '100', expect.stringContaining('Mark: 100'), 'HTML'],
      ['102', '75', expect.stringContaining('squares &gt; large'), 'HTML'],
    ]);
  });

  test('a tab-separated export goes back as quoted UTF-16', async () => {
    const { bytes } = await upload(
      download,
      Buffer.from(`\uFEFF${roster.replaceAll('","', '"\t"')}`, 'utf16le'),
    );
    expect(bytes('blackboard-grades.xls').toString('utf16le')).toMatch(
      /^\uFEFF"Last Name"\t"First Name"\t.*"O'Brien"\t"Seán"\t"102"/s,
    );
  });
});

test('Brightspace gets ids, the mark and the end-of-line column, and feedback in folders named as in its download', async () => {
  const { rows, bytes } = await upload(
    layouts.brightspace.download(handedIn),
    layouts.brightspace.roster(enrolled),
  );
  expect(rows('brightspace-grades.csv')).toEqual([
    [
      'OrgDefinedId',
      'Username',
      'Tiles Points Grade <Numeric MaxPoints:100 Weight:20>',
      'End-of-Line Indicator',
    ],
    ['#101', '#s101', '100', '#'],
    ['#102', '#s102', '75', '#'],
  ]);
  expect(Object.keys(await unzip(bytes('brightspace-feedback.zip')))[1]).toBe(
    "102-46770 - Seán O'Brien - Mar 9, 2026 1158 AM/feedback.html",
  );
});

test('a feedback zip is made again when a student changes, and not otherwise', async () => {
  const { out } = await upload(layouts.brightspace.download([ada]));
  const file = path.join(out, 'upload', 'brightspace-feedback.zip');
  const { ino } = statSync(file);
  await upload(layouts.brightspace.download([ada]), undefined, undefined, out);
  expect(statSync(file).ino).toBe(ino);
  await upload(
    layouts.brightspace.download([{ ...ada, files: { 'other.zip': zip(right) } }]),
    undefined,
    undefined,
    out,
  );
  expect(String(Object.values(await unzip(readFileSync(file)))[0])).toContain('Unpacked other.zip');
});

test("without the LMS's export there is no marks file, and the summary says what to add", async () => {
  expect(await upload(layouts.blackboard.download(handedIn))).toMatchObject({
    names: [],
    lines: expect.stringContaining('add --roster'),
  });
});
