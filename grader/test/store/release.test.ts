import { appendFileSync, cpSync, existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { release } from '../../src/app';
import { schemeFile, settingsFile } from '../course/tiny-course';
import { gradeWarm } from '../grade/class-of';
import { columnOf, textOf } from '../grade/reports';
import { scratchFolder, writeFiles } from '../support/scratch';
import { edit, marksSent, overrideOf, project } from './project';

const graded = project({ 'sheets/.keep': '' });
beforeAll(() => graded.grade({ manual: graded.at('sheets') }));

/** The graded project, somewhere else. The original stays, and must not be what is checked. */
function moved() {
  const root = path.join(scratchFolder(), 'a', 'b');
  cpSync(graded.root, root, { recursive: true });
  return { root, out: path.join(root, 'marking'), at: (name: string) => path.join(root, name) };
}

test.each<[string, (file: string) => void, string]>([
  [schemeFile, (file) => edit(file, '60', '50'), 'scheme.csv or assignment.yaml has changed'],
  [
    settingsFile,
    (file) => appendFileSync(file, 'timezone: UTC\ndeadline: 2026-01-01 12:00\n'),
    'assignment.yaml has changed',
  ],
  [settingsFile, (file) => appendFileSync(file, 'documents: [report]\n'), 'the assignment has changed'],
  ['grader/suites/sums/sums.test.ts', (file) => edit(file, 'small', 'tiny'), 'the hidden suites'],
  ['overrides.csv', (file) => edit(file, '20', '30'), 'overrides.csv: this has changed'],
  ['overrides.csv', rmSync, 'overrides.csv: this has been moved or removed'],
  ['roster.csv', (file) => edit(file, '11:58', '11:59'), 'roster.csv: this has changed'],
  [
    'sheets/late/Ann.csv',
    (file) => writeFiles('/', { [file]: 'student_id\n' }),
    'Ann.csv: this has been added',
  ],
  ['marking/marks.csv', (file) => edit(file, ',60,,', ',70,,'), 'marks.csv: this is not as grade wrote it'],
  ['marking/results.json', (file) => edit(file, '"mark":60', '"mark":70'), 'results.json: this is not as'],
  ['marking/feedback/102.html', (file) => edit(file, 'Appeal', 'Favour'), '102.html: this is not as'],
  ['marking/feedback/101.md', rmSync, '101.md: this is missing'],
  ['marking/upload/moodle-grades.csv', (file) => edit(file, '60', '70'), 'moodle-grades.csv: this is not as'],
  ['marking/.playmark/run.json', (file) => edit(file, /}\n$/, ''), 'run.json: this record is damaged'],
])(
  'in a moved project, a change to %s is refused with its cause, even with --partial',
  async (name, change, cause) => {
    const { out, at } = moved();
    change(at(name));
    await expect(release({ out, partial: true })).rejects.toThrow(cause);
    expect(existsSync(path.join(out, 'releases'))).toBe(false);
  },
);

test('grading again mends files that were edited by hand', async () => {
  const { out, at } = moved();
  for (const name of ['feedback/102.html', 'marks.csv']) edit(at(`marking/${name}`), /\b60\b/g, '70');
  await gradeWarm({ again: true, out });
  expect(marksSent((await release({ out })).folder, '102')).toEqual([60, 60, 60, 60, 60]);
});

test('a moved project releases, and grades again from its own tables', async () => {
  const { root, out, at } = moved();
  appendFileSync(at(settingsFile), '# A comment changes nothing.\n');
  expect(await release({ out })).toMatchObject({ unchecked: [], unmarked: [] });
  writeFiles(root, { 'overrides.csv': overrideOf(55) });
  const { printed } = await gradeWarm({ again: true, out });
  expect(columnOf(out, 'mark')).toEqual({ 101: '100', 102: '95' });
  expect(printed).not.toContain('An earlier run had');
});

test('an output folder that has moved alone still finds its course and tables', async () => {
  const { at, out, grade } = project();
  await grade();
  const elsewhere = path.join(scratchFolder(), 'kept');
  renameSync(out, elsewhere);
  expect((await release({ out: elsewhere })).unchecked).toEqual([]);
  edit(at('overrides.csv'), '20', '30');
  await expect(release({ out: elsewhere })).rejects.toThrow('overrides.csv: this has changed');
});

test('a course that is gone must be named', async () => {
  const { out, at } = moved();
  rmSync(at('specs/sums'), { recursive: true });
  await expect(release({ out })).rejects.toThrow('Name its course with --course');
  expect((await release({ out, course: graded.root })).unchecked).toEqual([]);
});

test('for an earlier sitting, it checks the files and the tables, and says that it could not check the course', async () => {
  const { out, at } = moved();
  appendFileSync(at(settingsFile), 'sitting: { name: resit }\n');
  rmSync(at('roster.csv'));
  const { text, folder } = await release({ out });
  expect(text).toMatch(
    /could not check:\n {2}The course, which is now set for the sitting "resit".*\n.*roster.csv, which is no longer/,
  );
  expect(JSON.parse(textOf(path.join(folder, 'release.json'))).unchecked).toHaveLength(2);
  edit(at('overrides.csv'), '20', '30');
  await expect(release({ out })).rejects.toThrow('overrides.csv: this has changed');
});

test("a person's own files in the folder are kept, and are not sent", async () => {
  const { out } = moved();
  writeFiles(out, { 'feedback/notes.md': 'Mine', 'plans.txt': 'Mine' });
  await gradeWarm({ again: true, out });
  const { folder, text } = await release({ out });
  expect(text).toContain('Left out what grade did not write: feedback/notes.md');
  expect(readdirSync(path.join(folder, 'feedback'))).not.toContain('notes.md');
  expect(['feedback/notes.md', 'plans.txt'].map((name) => textOf(path.join(out, name)))).toEqual([
    'Mine',
    'Mine',
  ]);
});

describe('an option that a regrade leaves out', () => {
  test.each(['roster', 'overrides'] as const)(
    'holds up release until it is given again: %s',
    async (option) => {
      const { out, grade } = project();
      await grade();
      await grade({ [option]: undefined });
      expect((await gradeWarm({ again: true, out })).printed).toContain(`An earlier run had --${option}`);
      await expect(release({ out, partial: true })).rejects.toThrow(`add --without ${option} to confirm`);
      await grade();
      await release({ out });
    },
  );

  test('may be confirmed, and is then not repeated', async () => {
    const { out, grade } = project();
    await grade();
    await gradeWarm({ again: true, out, without: '--overrides' });
    await gradeWarm({ again: true, out });
    expect(marksSent((await release({ out })).folder, '102')).toEqual([80, 80, 80, 80, 80]);
  });

  test('may be one of two --manual sheets', async () => {
    const { at, out, grade } = project({ 'a.csv': 'student_id\n', 'b.csv': 'student_id\n' });
    await grade({ manual: [at('a.csv'), at('b.csv')] });
    for (let run = 0; run < 2; run++) await grade({ manual: [at('b.csv')] });
    await expect(release({ out })).rejects.toThrow(/had --manual \S*a.csv, and/);
    await gradeWarm({ again: true, out, manual: at('a.csv') });
    await release({ out });
  });
});

describe('grade --again', () => {
  test('is offered by the summary, and puts new options on top', async () => {
    const { at, out, grade } = project({ 'raised.csv': overrideOf(55) });
    expect((await grade({ overrides: undefined })).printed).toMatch(
      /To grade again: .* --again --out \S*marking/,
    );
    await gradeWarm({ again: true, out, overrides: at('raised.csv'), student: '102' });
    const { result } = await gradeWarm({ again: true, out });
    expect(result.students).toMatchObject([
      { name: 'Ada Okafor', mark: 100, kept: false },
      { mark: 95, kept: false },
    ]);
  });

  test('keeps to --student after a download of that student alone', async () => {
    const { at, out, grade } = project();
    await grade();
    const [, late] = readdirSync(at('download'));
    cpSync(at(`download/${late}`), at(`late/${late}`), { recursive: true });
    await grade({ submissions: at('late'), student: '102' });
    await gradeWarm({ again: true, out });
    expect(columnOf(out, 'mark')).toEqual({ 101: '100', 102: '60' });
  });

  test("does not store a queue's password", async () => {
    const { out, grade } = project();
    await grade({ queue: 'redis://:hunter2@queue.invalid' });
    expect(textOf(path.join(out, '.playmark/run.json'))).not.toContain('hunter2');
    await expect(gradeWarm({ again: true, out })).rejects.toThrow('Give it again');
  });
});
