import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { explain } from '../../src/app';
import { modelReport, samples } from '../games/sheepdog/samples';
import { columnOf, filesUnder, readCsv, textOf } from '../grade/reports';
import { under, zip } from '../intake/packing';
import { describeInChromium } from '../support/chromium';
import { checkout, playmark } from '../support/playmark';
import { scratchFolder, writeFiles } from '../support/scratch';
import { markFrom } from './arithmetic';

// The tests here are the steps of docs/term.md, in order, and its commands and settings are read from the page.
const page = textOf(path.join(checkout, 'docs/term.md'));
const commands = [...page.matchAll(/^playmark (.*)$/gm)].map(([, command]) => command);
const [termSettings, voidSettings, resitSettings] = [...page.matchAll(/```yaml\n(.*?)```/gs)].map(
  ([, yaml]) => yaml,
);

const noCapitals = {
  ...samples.advanced,
  'src/sheepdog.ts': samples.advanced['src/sheepdog.ts'].replace('.toLowerCase()', ''),
};

/**
 * An invented class. The automatic marks are 28 for basic work, 49.6 for intermediate (its four unused names cost
 * 0.4) and 68 for advanced, under ceilings of 49, 69 and 100.
 * `manual` is design, report and quality, as they finally stand.
 */
const students = {
  s1041: { name: 'Amara Quillfeather', code: samples.advanced, manual: [14, 7, 7], mark: 96 },
  // 68 with the voided test given, and 23.5 from the tutor. The appeal raises design to 15.
  s1042: { name: 'Bruno Thistlewood', code: noCapitals, manual: [12.5, 6, 5], mark: 94 },
  // 69.6 is held to 69. Two days late with an extension of one costs 5.
  s1043: { name: 'Chidi Marrowbank', code: samples.intermediate, manual: [10, 5, 5], mark: 64 },
  s1044: { name: 'Dagny Pebblewick', code: samples.basic, manual: [8, 4, 4], mark: 44 },
  // Resubmits intermediate work.
  s1045: { name: 'Émile Fernwhistle', code: samples.basic, manual: [9, 4, 4], mark: 66.6 },
  s1046: { name: 'Farah Oddlantern', code: samples.basic, manual: [3, 2, 2], mark: 35 },
  s1047: { name: 'Goran Tumbleby', code: samples.intermediate, manual: [6, 3, 3], mark: 61.6 },
};
type Id = keyof typeof students;
const ids = Object.keys(students) as Id[];

const home = scratchFolder();
const course = path.join(home, 'my-course');
const out = path.join(course, 'marking');
const addSettings = (yaml: string) =>
  appendFileSync(path.join(course, 'specs/sheepdog/assignment.yaml'), `\n${yaml}`);
const used = new Set<string>();

async function run(start: string, cwd = course) {
  const command = commands.find((each) => each.startsWith(start))!;
  used.add(command);
  const { status, stdout, stderr } = await playmark(command.split(' '), { cwd });
  expect({ command, status, printed: stdout + stderr }).toMatchObject({ status: 0 });
  return stdout;
}

function download(name: string, work: Record<string, Record<string, string>>) {
  const report = (id: string) => `${id === 's1047' ? 'By G. Tumbleby\n\n' : ''}${modelReport}`;
  const files = Object.entries(work).map(([id, code]) => under(id, { ...code, 'report.md': report(id) }));
  writeFiles(course, { [name]: zip(Object.assign({}, ...files)) });
}
const handedIn = Object.fromEntries(ids.map((id) => [id, students[id].code]));

/** What the tutors have saved, byte for byte. */
const typed = new Map<string, Buffer>();
const idOf = (code: string, folder = out) =>
  readCsv(folder, 'anonymous-codes.csv').find((row) => row.code === code)!.student_id as Id;
const blankSheets = new Map<string, Record<string, string>[]>();

function fillIn(
  sheet: string,
  marksOf: (id: Id) => (number | string)[],
  { folder = out, european = false } = {},
) {
  const file = path.join(folder, 'markers', sheet);
  blankSheets.set(file, blankSheets.get(file) ?? readCsv(file));
  const rows = blankSheets.get(file)!.map((row) => {
    const [design, report, quality] = marksOf(idOf(row.student_id, folder)).map((marks) =>
      String(marks).replace('.', european ? ',' : '.'),
    );
    return { ...row, design, report, quality, design_comment: 'Sensible classes; see Field.' };
  });
  typed.set(
    file,
    Buffer.from(
      stringify(rows, {
        header: true,
        ...(european && { delimiter: ';', bom: true, record_delimiter: 'windows' }),
      }),
    ),
  );
  writeFileSync(file, typed.get(file)!);
}
const planned = (id: Id) => students[id].manual;
let disputed: Id;

test('an instructor adopts Sheepdog, verifies it and hands it out', async () => {
  await run('new', home);
  addSettings(termSettings);
  // The kit's own check proves every mutant. One is enough here.
  const mutants = path.join(course, 'grader/suites/sheepdog/mutants');
  for (const name of readdirSync(mutants).slice(1)) rmSync(path.join(mutants, name), { recursive: true });
  for (const command of ['specs', 'verify', 'handout']) await run(command);
  expect(existsSync(path.join(course, 'handouts/sheepdog.zip'))).toBe(true);
}, 600_000);

test('the class is collected, and shared evenly among four tutors', async () => {
  download('download.zip', handedIn);
  const rows = ids.map(
    (id) => `${id},${students[id].name},${id === 's1043' ? '14 March 2027 09:00' : '2027-03-12 12:00'}\n`,
  );
  writeFiles(course, {
    'roster.csv': `student_id,name,submitted_at\n${rows.join('')}s1048,Hana Nowhere,\n`,
    'extensions.csv': 'student_id,days,reason\ns1043,1,Illness\n',
  });
  expect(await run('grade download')).toContain('7 pending, 1 missing');
  const shares = ['Ann', 'Bo', 'Cy', 'Di'].map((tutor) =>
    readCsv(out, `markers/${tutor}.csv`)
      .map((row) => idOf(row.student_id))
      .sort(),
  );
  expect(shares).toEqual([['s1041', 's1045'], ['s1042', 's1046'], ['s1043', 's1047'], ['s1044']]);
});

test('an anonymous pack or sheet has no name or id of its own, and warns where the work has one', () => {
  const clues = new RegExp([...ids, ...ids.flatMap((id) => students[id].name.split(' '))].join('|'), 'i');
  const files = Object.entries({
    ...filesUnder(path.join(out, 'packs'), textOf),
    ...filesUnder(path.join(out, 'markers'), textOf),
  });
  expect(files.filter(([name, text]) => clues.test(name + text.replace('By G. Tumbleby', '')))).toEqual([]);
  const warned = files.filter(([, text]) => /name or id, in\s+report.md:1/.test(text));
  expect([...new Set(warned.map(([name]) => idOf(path.basename(name, '.html'))))]).toEqual(['s1047']);
});

describeInChromium("a tutor's pack", (open) => {
  test('opens offline, with only their students, each beside the level descriptors', async () => {
    const { page, problems } = await open(path.join(out, 'packs/Ann/index.html'));
    const sheets = readdirSync(path.join(out, 'markers')).filter((name) => name.includes('Ann'));
    const codes = sheets.flatMap((name) => readCsv(out, 'markers', name).map((row) => row.student_id));
    expect((await page.locator('#students a').allTextContents()).sort()).toEqual(codes.sort());
    await page.locator('#students a').first().click();
    await page.locator('#code').scrollIntoViewIfNeeded();
    const [code, levels] = await Promise.all(
      ['#code', '#levels'].map((id) => page.locator(id).boundingBox()),
    );
    expect(levels!.x).toBeGreaterThan(code!.x + code!.width);
    expect(levels!.y).toBeGreaterThanOrEqual(0);
    expect(await page.textContent('main')).toMatch(
      /No fact is stored twice[^]*createGame[^]*Each class has one job[^]*hidden tests passed/,
    );
    expect(problems).toEqual([]);
  });
});

test('a typo, a conflict and a resubmission each hold up one student', async () => {
  disputed = idOf(readCsv(out, 'markers/second-Di.csv')[0].student_id);
  const withDesign = (id: Id, change: number) =>
    planned(id).with(0, planned(id)[0] + (id === disputed ? change : 0));
  fillIn('Ann.csv', (id) => (id === 's1045' ? [7, 3, 3] : planned(id)));
  fillIn('Bo.csv', planned, { european: true });
  fillIn('Cy.csv', (id) => withDesign(id, 2));
  fillIn('Di.csv', () => [8, 44, 4]);
  fillIn('second-Di.csv', (id) => withDesign(id, -1));
  fillIn('second-Cy.csv', planned);
  download('download.zip', { ...handedIn, s1045: samples.intermediate });

  const printed = await run('grade --again');
  expect(printed).toContain('s1044: markers/Di.csv:2: report must be a number from 0 to 8, and not "44"');
  expect(printed).toMatch(/s1045: markers\/Ann.csv:\d: this mark was given to work that has since changed/);
  expect(printed).toMatch(
    new RegExp(`${disputed}: design has different marks: \\d+ from Cy .* and \\d+ from Di `),
  );
  expect(ids.filter((id) => columnOf(out, 'status')[id] === 'pending')).toEqual(
    [disputed, 's1044', 's1045'].sort(),
  );
  expect(columnOf(out, 'mark').s1042).toBe('90.75');
});

test('moderation settles them and voids a test, and the marks are released', async () => {
  fillIn('Di.csv', planned);
  fillIn('Ann-2.csv', planned);
  fillIn('agreed.csv', planned);
  addSettings(voidSettings);
  const printed = await run('grade --again');
  expect(printed).toContain('7 unchanged, from the cache');
  expect(printed).toContain('s1042: 90.75 (A1) → 91.5 (A1) (the scheme or settings changed: keys 2.25 → 3)');
  // Ann gave 28 and 17 of 32, to students with 68 and 49.6 of 68.
  expect(textOf(path.join(out, 'index.html')).replace(/(\s|<[^>]*>)+/g, ' ')).toContain(
    'Ann 2 70.3 17.2 86.5 13.5',
  );
  expect(await run('release')).toContain('Kept 7 marks');
});

test('an appeal moves one mark, and leaves the first release as it was', async () => {
  const first = path.join(out, 'releases', readdirSync(path.join(out, 'releases'))[0]);
  const sent = filesUnder(first, textOf);
  expect(await run('explain')).toMatch(/void {2}readDirection > rule 3: capitals[^]*Mark: 91.5 out of 100/);
  writeFiles(course, {
    'overrides.csv': 'student_id,criterion,marks,reason\ns1042,design,15,Appeal upheld\n',
  });
  const printed = await run(commands.find((command) => command.includes('--student'))!);
  expect(printed).toMatch(/s1042: Moved since the release of .*: 91.5 \(A1\) → 94 \(A1\)/);
  await run('release');
  expect(filesUnder(first, textOf)).toEqual(sent);
});

test('every final mark is the one worked out beforehand, and the one that explain works out', async () => {
  expect(columnOf(out, 'mark')).toEqual({
    ...Object.fromEntries(ids.map((id) => [id, String(students[id].mark)])),
    s1048: '',
  });
  for (const id of ids) expect(markFrom((await explain({ student: id, out })).text)).toBe(students[id].mark);
});

test('a resit is capped, and inherits no manual mark', async () => {
  addSettings(resitSettings);
  download('resits.zip', { s1046: samples.intermediate });
  const reused = await playmark(['grade', 'resits.zip', '--out', 'marking'], { cwd: course });
  expect(reused).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('the marks of the sitting "first"'),
  });
  // The cache goes by content, so a copy of it only saves this test from examining the same code again.
  cpSync(path.join(out, '.playmark/cache'), path.join(course, 'marking-resit/.playmark/cache'), {
    recursive: true,
  });
  expect(await run('grade resits')).toContain('1 pending');
  const folder = path.join(course, 'marking-resit');
  fillIn('Ann.csv', () => [10, 5, 5], { folder });
  await run('grade resits');
  expect(readCsv(folder, 'marks.csv')).toMatchObject([
    { raw: '69.6', ceiling: '40', mark: '40', grade: 'D' },
  ]);
  expect(markFrom((await explain({ student: 's1046', out: folder })).text)).toBe(40);
});

test("no byte that a tutor typed has changed, and each of the page's commands has run", () => {
  expect(typed.size).toBe(9);
  for (const [file, bytes] of typed) expect(readFileSync(file)).toEqual(bytes);
  expect(used).toEqual(new Set(commands));
});
