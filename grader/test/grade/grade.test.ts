import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { explain, release } from '../../src/app';
import type { Examiner } from '../../src/runner/examiner';
import { schemeFile, schemeHeader, settingsFile, solution, stubs } from '../course/tiny-course';
import { scratchFolder, writeFiles } from '../support/scratch';
import { classOf, noNegatives, real, withDesign } from './class-of';
import { columnOf, filesUnder, readCsv, textOf } from './reports';

const echoing = solution.replace(
  'return word.toUpperCase();',
  'console.log(word);\n  throw new Error(word);',
);

test('a class gets marks, feedback, results and a summary', async () => {
  const { grade, out, table } = classOf({ cy: stubs, ann: solution, bo: noNegatives });
  const { status, printed } = await grade({
    roster: table('r.csv', 'student_id,name\nann,"Ng, ""Jo"""\nbo,=1+1\ncy,Cy\ndi,Di\n'),
  });
  expect(status).toBe(0);
  expect(textOf(path.join(out, 'marks.csv')).split('\n')).toEqual([
    'student_id,name,status,add,shout,raw,ceiling,late_penalty,mark,grade,notes',
    'ann,"Ng, ""Jo""",graded,60,40,100,100,0,100,,',
    "bo,'=1+1,graded,40,40,80,100,0,80,,",
    'cy,Cy,graded,0,0,0,100,0,0,,',
    'di,Di,missing,,,,,,,,',
    '',
  ]);
  expect(textOf(path.join(out, 'feedback/bo.md'))).toContain('add > negative: wrong result (src/sums.ts:1)');
  expect(JSON.parse(textOf(path.join(out, 'results.json')))).toMatchObject({
    format: 1,
    sandbox: real.layers,
    students: { length: 4 },
  });
  expect(printed).toMatch(
    /Sandbox: [^]*3 graded, 1 missing[^]*mean 60, median 80[^]*Nothing was handed in by di[^]*marks\.csv/,
  );
  expect(printed).not.toContain('\x1b');
});

test('a terminal gets a progress bar', async () => {
  process.env.TERM = 'xterm';
  expect((await classOf({ ann: solution }).grade({}, undefined, true)).printed).toMatch(/\r.*░ 0 of 1/);
});

test('code that echoes a hidden input gets it into nothing that a student is sent', async () => {
  const { grade, out } = classOf({ ann: echoing });
  await grade();
  const leaks = Object.entries(filesUnder(out, textOf)).filter(([, text]) => /xylophone/i.test(text));
  expect(leaks.map(([name]) => name)).toEqual(['index.html', 'results.json', 'students/ann.html']);
  expect((await explain({ student: 'ann', out })).text).toContain('xylophone');
});

test.each([
  [
    'a solution that fails its suite',
    { 'solution/sums/src/sums.ts': noNegatives },
    /fails 1 hidden test[^]*"add > negative"/,
  ],
  [
    'a select that matches nothing',
    { [schemeFile]: `${schemeHeader}a,A,tests,5,,ad\n` },
    /scheme.csv:2: .*"ad". Did you mean "add"\?/,
  ],
])('%s stops the run before any submission runs', async (_, files, message) => {
  const { grade, seen, out } = classOf({ ann: solution }, files);
  await expect(grade()).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(message),
  });
  expect([seen.examined, existsSync(out)]).toEqual([0, false]);
});

test.each<[string, Examiner['examine']]>([
  ['reports an error', async () => ({ kind: 'error', message: 'Disk on fire' })],
  ['throws', () => Promise.reject(new Error('Disk on fire'))],
  ['loses the evidence', async () => ({ kind: 'examined', evidence: { syntax: [] }, cached: false })],
])('when the grader %s, that student has no mark and the rest are marked', async (_, fault) => {
  const { grade, out } = classOf({ ann: solution, bo: noNegatives });
  const run = await grade({}, (materials, files) =>
    files['src/sums.ts'] === solution ? fault(materials, files) : real.examine(materials, files),
  );
  expect(readCsv(out, 'marks.csv')).toMatchObject([{ status: 'error', mark: '', raw: '' }, { mark: '80' }]);
  expect(run).toMatchObject({ status: 1, printed: expect.stringContaining('ann: The grader failed') });
});

test("the examiner gets the command's options", async () => {
  const { grade, seen, out } = classOf({ ann: solution });
  await grade({ jobs: 3, requireSandbox: true });
  expect(seen.options).toEqual({
    warn: expect.any(Function),
    jobs: 3,
    requireSandbox: true,
    cacheFolder: path.join(out, '.playmark', 'cache'),
  });
  await grade({ cache: false });
  expect(seen.options.cacheFolder).toBeUndefined();
});

test('any id stays text, as a file name, a key and a line of the summary', async () => {
  const ids = ['__proto__', 'constructor', ...(process.platform === 'win32' ? [] : ['a\x1b[2Jb'])];
  const { grade, out } = classOf(Object.fromEntries(ids.map((id) => [id, solution])), withDesign);
  expect((await grade()).printed).not.toContain('\x1b');
  expect(
    readCsv(out, 'markers/worksheet.csv')
      .map((row) => row.student_id)
      .sort(),
  ).toEqual(ids.sort());
  expect(existsSync(path.join(out, 'feedback/__proto__.md'))).toBe(true);
});

describe('grading again', () => {
  test('touches no file if nothing has changed', async () => {
    const { grade, out } = classOf({ ann: solution, bo: noNegatives }, withDesign);
    await grade();
    const stamps = () => filesUnder(out, (file) => statSync(file, { bigint: true }).mtimeNs.toString());
    const before = stamps();
    expect((await grade()).printed).toContain('No mark has changed');
    expect(stamps()).toEqual(before);
  });

  test('lists whose marks changed, and why', async () => {
    const { grade, handIn, course, out, submissions } = classOf({
      ann: solution,
      bo: noNegatives,
      cy: solution,
    });
    await grade();
    handIn('ann', noNegatives);
    rmSync(path.join(submissions, 'cy'), { recursive: true });
    expect((await grade()).printed).toContain(
      'ann: 100 → 80 (the work changed: add 60 → 40)\n  cy: 100 → gone',
    );
    expect(existsSync(path.join(out, 'feedback/cy.md'))).toBe(false);
    writeFiles(course, {
      [schemeFile]: `${schemeHeader}add,Adds,tests,30,,add\nshout,Shouts,tests,70,,shout\n`,
    });
    await grade();
    expect(readCsv(out, 'changes.csv')[1]).toEqual({
      student_id: 'bo',
      before: '80',
      after: '90',
      why: 'the scheme or settings changed: add 40 → 20, shout 40 → 70',
    });
  });

  test('with --student examines that student, and keeps the rest as they were', async () => {
    const { grade, handIn, out, seen, submissions } = classOf({ ann: stubs, bo: noNegatives, cy: stubs });
    await grade();
    ['ann', 'bo'].forEach((id) => handIn(id, solution));
    rmSync(path.join(submissions, 'cy'), { recursive: true });
    await grade({ student: ['ann'] });
    expect([columnOf(out, 'mark'), seen.examined]).toEqual([{ ann: '100', bo: '80', cy: '0' }, 4]);
    await expect(release({ out })).rejects.toThrow('1 kept result is out of date (bo)');
    await expect(grade({ student: ['anne'] })).rejects.toThrow('Did you mean "ann"?');
  });

  test('warns when an option that moves marks has been left out', async () => {
    const { grade, table } = classOf({ ann: stubs });
    await grade({ overrides: table('o.csv', 'student_id,criterion,marks,reason\nann,add,30,Appeal\n') });
    expect((await grade()).printed).toMatch(
      /ann: 30 → 0[^]*An earlier run had --overrides .*o.csv, and this one does not/,
    );
  });

  test('gets over a results.json that is damaged, or that an editor has laid out afresh', async () => {
    const { grade, out } = classOf({ ann: solution });
    await grade();
    const file = path.join(out, 'results.json');
    const whole = textOf(file);
    writeFileSync(file, JSON.stringify(JSON.parse(whole), undefined, 2));
    expect((await explain({ student: 'ann', out })).text).toContain('Mark: 100 out of 100');
    writeFileSync(file, whole.slice(0, -40));
    await grade();
    expect(textOf(file)).toBe(whole);
  });

  test("refuses the folder of another sitting, or one with somebody else's files", async () => {
    const { grade, course } = classOf({ ann: solution });
    await grade();
    await expect(grade({ out: scratchFolder({ 'index.html': 'Mine' }) })).rejects.toThrow(
      'that Playmark did not write',
    );
    writeFiles(course, { [settingsFile]: 'title: Sums\nsitting: { name: resit }' });
    await expect(grade()).rejects.toThrow('holds the marks of the sitting "first"');
  });
});

describe('worksheets', () => {
  test('are made once and then only read, and new or changed work gets a new one', async () => {
    const { grade, handIn, out } = classOf({ ann: solution, bo: solution }, withDesign);
    await grade();
    const sheet = path.join(out, 'markers/worksheet.csv');
    const typed = textOf(sheet).replace('ann,,,,', 'ann,,16,Tidy.,').replace('bo,,,,', 'bo,,20,,');
    writeFileSync(sheet, typed);
    handIn('bo', noNegatives);
    handIn('cy', solution);
    const { printed } = await grade();
    expect(columnOf(out, 'mark')).toEqual({ ann: '96', bo: '', cy: '' });
    expect(printed).toContain(
      'bo: markers/worksheet.csv:3: this mark was given to work that has since changed',
    );
    expect(textOf(path.join(out, 'feedback/ann.md'))).toContain('> Tidy.');
    expect(readCsv(out, 'markers/worksheet-2.csv').map((row) => row.student_id)).toEqual(['bo', 'cy']);
    await grade();
    expect(Object.keys(filesUnder(path.join(out, 'markers'), textOf))).toHaveLength(2);
    expect(textOf(sheet)).toBe(typed);
  });

  test('kept elsewhere need only an id and their criteria, and a slip holds up one student', async () => {
    const { grade, out, table } = classOf({ ann: solution, bo: solution }, withDesign);
    const { status, printed } = await grade({
      manual: [table('m.csv', 'Student ID,Design\nANN,10\nbo,7,5\nanne,3\n')],
    });
    expect([status, columnOf(out, 'mark')]).toEqual([0, { ann: '90', bo: '' }]);
    expect(printed).toMatch(
      /m.csv:4: no one student has the id "anne"[^]*bo: .*m.csv:3: this row has more cells/,
    );
  });

  test("follow the roster's marker column, and then its sections", async () => {
    const { grade, out, table } = classOf({ ann: solution, bo: solution, cy: solution }, withDesign);
    await grade({
      roster: table('r.csv', 'student_id,name,section,marker\nann,A,Lab 1,Di\nbo,B,Lab 1,\ncy,C,Lab 2,Di\n'),
    });
    const sheets = filesUnder(path.join(out, 'markers'), (file) =>
      readCsv(file).map((row) => row.student_id),
    );
    expect(sheets).toEqual({ 'Di.csv': ['ann', 'cy'], 'Lab 1.csv': ['bo'] });
    expect(Object.keys(filesUnder(path.join(out, 'packs/Lab 1'), textOf))).toEqual([
      'index.html',
      'students/bo.html',
    ]);
  });
});

describe('a release', () => {
  test('waits for outstanding marks, and for a run that has seen the latest sheets', async () => {
    const { grade, out } = classOf({ ann: solution }, withDesign);
    await grade();
    await expect(release({ out })).rejects.toThrow('1 student has no mark yet: ann (pending)');
    writeFiles(out, { 'markers/extra.csv': 'student_id,design\nann,5\n' });
    await expect(release({ out, partial: true })).rejects.toThrow('extra.csv: this has been added since');
  });

  test('never changes, and every later run flags a mark that fell', async () => {
    const { grade, handIn, out } = classOf({ ann: noNegatives, bo: solution });
    await grade();
    const { name } = await release({ out });
    const kept = filesUnder(path.join(out, 'releases'), (file) => readFileSync(file));
    handIn('ann', solution);
    handIn('bo', noNegatives);
    await grade();
    expect((await grade()).printed).toMatch(
      /bo: FELL since the release of [\d-]+: 100 → 80 \(the work.*\n {2}ann: Moved/,
    );
    expect(filesUnder(path.join(out, 'releases'), (file) => readFileSync(file))).toEqual(kept);
    expect((await explain({ student: 'bo', out, release: name })).text).toContain('Mark: 100 out of 100');
    expect((await release({ out })).name).not.toBe(name);
    expect((await grade()).printed).toContain('Nobody needs attention');
  });
});

test('tiers that no row names are marked by the rule, and the summary says what that costs', async () => {
  const tiers = 'tiers:\n  - { id: basic, ceiling: 49 }\n  - { id: advanced, ceiling: 100 }\n';
  const { grade, out } = classOf({ ann: solution }, { [settingsFile]: `title: Sums\n${tiers}` });
  const { status, printed } = await grade();
  expect(status).toBe(0);
  expect(readCsv(path.join(out, 'marks.csv'))).toMatchObject([{ raw: '100', ceiling: '49', mark: '49' }]);
  expect(printed).toContain('no marks are in the tier "basic" or "advanced", so nobody can get more than 49');
});

test('an unquoted comma in a comment is reported as that, and not as a resubmission', async () => {
  const { grade, out } = classOf({ ann: solution }, withDesign);
  await grade();
  const sheet = path.join(out, 'markers/worksheet.csv');
  writeFileSync(sheet, textOf(sheet).replace('ann,,,,,', 'ann,,15,,Good, but long,'));
  const { printed } = await grade();
  expect(printed).toContain('ann: markers/worksheet.csv:2: this row has more cells than the header');
  expect(printed).not.toContain('New worksheet');
  expect(readCsv(path.join(out, 'marks.csv'))).toMatchObject([{ status: 'pending', mark: '' }]);
});
