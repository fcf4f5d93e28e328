import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import { extract } from 'tar';
import { openBests } from '../../../starter/shared/bests';
import { explain, release } from '../../src/app';
import { gradeWarm } from '../grade/class-of';
import { columnOf, filesUnder, textOf } from '../grade/reports';
import { scratchFolder, writeFiles } from '../support/scratch';
import { edit, marksSent } from './project';

/** What Playmark 0.1.0 wrote, as if it had been written here unless `isMoved`. fixtures/README.md says how. */
function earlierProject(isMoved = false) {
  const root = scratchFolder();
  extract({ file: path.join(__dirname, 'fixtures/written-by-0.1.0.tar.gz'), cwd: root, sync: true });
  const at = (name: string) => path.join(root, name);
  const results = at('marking/results.json');
  if (!isMoved)
    writeFileSync(
      results,
      textOf(results).replaceAll('/home/instructor/project', JSON.stringify(root).slice(1, -1)),
    );
  const tables = {
    roster: at('roster.csv'),
    extensions: at('extensions.csv'),
    overrides: at('overrides.csv'),
  };
  const out = at('marking');
  return { root, at, out, options: { ...tables, course: root, submissions: at('download'), out } };
}

const bytesUnder = (folder: string) => filesUnder(folder, (file) => readFileSync(file));

test('its output folder grades again to the same marks, from the same worksheets and codes', async () => {
  const { at, out, options } = earlierProject();
  const kept = () => [
    bytesUnder(at('marking/markers')),
    bytesUnder(at('marking/releases')),
    textOf(at('marking/anonymous-codes.csv')),
  ];
  const [before, upload] = [kept(), textOf(at('marking/upload/moodle-grades.csv'))];
  await expect(gradeWarm({ again: true, out })).rejects.toThrow('Give the whole command once');
  const { result } = await gradeWarm(options);
  expect(result).toMatchObject({ changes: [], failures: [], files: { newWorksheets: [] } });
  expect(result.attention.filter(({ text }) => /since the release/.test(text))).toEqual([]);
  expect(columnOf(out, 'mark')).toEqual({ 1001: '98', 1002: '82', 1003: '90' });
  expect([kept(), textOf(at('marking/upload/moodle-grades.csv'))]).toEqual([before, upload]);
  expect((await release({ out })).unchecked).toEqual([]);
});

test('one student can be regraded in it, and a mark that falls below its release is flagged', async () => {
  const { root, out, options } = earlierProject();
  writeFiles(root, { 'overrides.csv': 'student_id,criterion,marks,reason\n1002,add,45,Second look\n' });
  const { printed } = await gradeWarm({ ...options, student: '1002' });
  expect(printed).toMatch(/1002: FELL since the release of [\d-]+: 82 → 77/);
  expect(printed).not.toContain('out of date');
  expect(marksSent((await release({ out })).folder, '1003')).toEqual([90, 90, 90, 90, 90]);
});

test('a table that its last run had is missed', async () => {
  const { out, options } = earlierProject();
  await gradeWarm({ ...options, extensions: undefined });
  await expect(release({ out })).rejects.toThrow('An earlier run had --extensions');
});

test('explain reads its results, its codes and its release', async () => {
  const { at, out } = earlierProject(true);
  const [, code] = /1003,(.*)/.exec(textOf(at('marking/anonymous-codes.csv')))!;
  for (const name of [undefined, readdirSync(at('marking/releases'))[0]])
    expect((await explain({ student: code, out, release: name })).text).toContain('Mark: 90 out of 100');
});

test('release sends it whole, and says what it could not check', async () => {
  const { at, out } = earlierProject(true);
  const { folder, unchecked } = await release({ out });
  const [first] = readdirSync(at('marking/releases')).filter((name) => name !== path.basename(folder));
  const anyRecord = { 'release.json': undefined };
  expect({ ...bytesUnder(folder), ...anyRecord }).toEqual({
    ...bytesUnder(at(`marking/releases/${first}`)),
    ...anyRecord,
  });
  expect(unchecked.join('\n')).toMatch(
    /feedback and uploads[^]*The course[^]*overrides.csv, which is no longer there/,
  );
});

test.each<[string, (file: string) => void, string]>([
  ['marking/marks.csv', (file) => edit(file, ',82,', ',92,'), 'marks.csv: this is not as grade wrote it'],
  ['marking/feedback/1001.html', rmSync, '1001.html: this is missing'],
  ['marking/markers/Bo.csv', (file) => edit(file, 'Tidy', 'Neat'), 'Bo.csv: this has changed'],
  ['overrides.csv', (file) => edit(file, '50', '55'), 'overrides.csv: this has changed'],
  ['specs/sums/scheme.csv', (file) => edit(file, '60', '65'), 'scheme.csv or assignment.yaml has changed'],
])('release checks what it did record: %s', async (name, change, cause) => {
  const { root, at, out } = earlierProject();
  expect((await release({ out, course: root })).unchecked).toHaveLength(1);
  change(at(name));
  await expect(release({ out, course: root })).rejects.toThrow(cause);
});

test('the course that its `new` made still marks its own solution', async () => {
  const { at } = earlierProject();
  const work = filesUnder(at('made-by-new/solution/first'), textOf);
  writeFiles(at('class/ann'), work);
  const { result } = await gradeWarm({ course: at('made-by-new'), submissions: at('class'), out: at('out') });
  const [{ criteria }] = result.students;
  const automatic = criteria.filter(({ marks }) => marks !== undefined);
  expect(automatic.length).toBeGreaterThan(1);
  expect(automatic.map(({ marks }) => marks)).toEqual(automatic.map(({ outOf }) => outOf));
});

test('its personal bests are read, and survive a new one', () => {
  const folder = earlierProject().at('data-folder');
  expect(openBests(folder, 'birds').record('time', 30, 'lower')).toBe(true);
  expect(['score', 'time'].map(openBests(folder, 'birds').get)).toEqual([42, 30]);
});

describe('its commands', () => {
  const helps = Object.entries(filesUnder(earlierProject().at('help'), textOf));

  test.each(helps)('still take every flag and argument in %s', async (file, help) => {
    const name = path.basename(file, '.txt');
    const program = new Command().exitOverride();
    (await import(`../../src/cli/${name}`)).register(program);
    const action = jest.fn();
    program.commands[0].action(action);
    const usage = /^Usage: .*/.exec(help)![0].replace('[options]', '');
    const positional = [...usage.matchAll(/[<[]/g)].map(() => 'gradescope');
    const flags = [...help.matchAll(/^ {2}(--[\w-]+)( <)?/gm)];
    expect(flags.length).toBeGreaterThan(0);
    expect(program.commands[0].options.map(({ long }) => long)).toEqual(
      expect.arrayContaining(flags.map(([, flag]) => flag)),
    );
    const typed = flags.flatMap(([, flag, takesValue]) => (takesValue ? [flag, '1'] : [flag]));
    await program.parseAsync([name, ...positional, ...typed], { from: 'user' });
    expect(action).toHaveBeenCalledTimes(1);
  });
});
