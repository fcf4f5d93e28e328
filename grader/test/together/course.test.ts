import { readFileSync } from 'node:fs';
import path from 'node:path';
import { settingFaults } from '../../src/checks/do-job';
import { openExaminer } from '../../src/runner/open-examiner';
import { shapedAssignment, shapedCourse, under } from '../shape/shaped-course';
import { playmark } from '../support/playmark';
import { scratchFolder } from '../support/scratch';
import { describeContained } from './own-project';
import { add, onTwo, server, serverProject } from './server-course';

describe('without bubblewrap', () => {
  const course = shapedCourse(serverProject());
  const submissions = scratchFolder(under('ann', { 'src/server.js': server(), 'src/add.js': add }));
  const out = scratchFolder();
  const run = (...args: string[]) =>
    playmark([...args, '--course', course], { env: { PLAYMARK_BUBBLEWRAP: 'off' } });
  const grade = (...args: string[]) =>
    run('grade', submissions, '--assignment', 'lab', '--out', out, ...args);

  test('grade needs --uncontained every time, and says what that means', async () => {
    const allowed = await grade('--uncontained');
    expect(allowed.stdout).toMatch(/mean 100[^]*They ran uncontained/);
    expect(JSON.parse(readFileSync(path.join(out, 'results.json'), 'utf8')).together.contained).toBe(false);
    const refused = await grade();
    expect(refused.status).toBe(2);
    expect(refused.stderr).toMatch(/need bubblewrap[^]*--uncontained[^]*read and change your files/);
  });

  test('so does export', async () => {
    const args = ['export', 'gradescope', 'lab', '--out', path.join(scratchFolder(), 'a.zip')];
    const refused = await run(...args);
    expect([refused.status, refused.stderr]).toEqual([
      2,
      expect.stringMatching(/--uncontained[^]*write its own score/),
    ]);
    const allowed = await run(...args, '--uncontained');
    expect([allowed.status, allowed.stdout]).toEqual([0, expect.stringContaining('will run uncontained')]);
  });
});

describe("a scheme that marks students' own tests", () => {
  const rows = 'all,Works,tests,60\ncovered,Coverage,coverage,20\nbugs,Bugs,mutants,20';
  const courseFiles = under('grader/suites/lab/mutants', {
    'minus/src/add.js': add.replace('+', '-'),
    'quiet/src/server.js': server('return word;'),
  });
  const faultsWith = (settings: object) =>
    settingFaults(shapedAssignment({ ...serverProject(settings), rows, courseFiles }).materials);

  test('may have no mutant in code that only runs together', async () => {
    expect(await faultsWith({})).toEqual([expect.stringMatching(/assignment\.yaml: .*the mutant quiet/)]);
  });

  test('is refused if all of the code does', async () => {
    expect(await faultsWith({ together: ['test/server.test.js', 'test/add.test.js'] })).toEqual([
      expect.stringContaining('mutants and coverage could earn nothing'),
    ]);
  });
});

describeContained('a failure that a busy machine could have caused', () => {
  test('is run again alone and is not cached, while any other is', async () => {
    const { materials } = shapedAssignment(serverProject());
    const examiner = await openExaminer({ jobs: 1, cacheFolder: scratchFolder() });
    const runs = jest.spyOn((examiner as any).jobRunner, 'attempt');
    const examine = async (code: string) => {
      runs.mockClear();
      const outcome = await examiner.examine(
        materials,
        { 'src/server.js': onTwo(code) },
        { checks: ['tests'] },
      );
      return [outcome.kind, ...runs.mock.calls.map(([, , alone]) => (alone ? 'alone' : 'with others'))];
    };
    try {
      await examiner.survey(materials);
      const late = "return 'test timed out';";
      expect(await examine(late)).toEqual(['examined', 'with others', 'alone']);
      expect(await examine(late)).toEqual(['examined', 'with others', 'alone']);
      expect(await examine("return 'no';")).toEqual(['examined', 'with others']);
      expect(await examine("return 'no';")).toEqual(['examined']);
    } finally {
      await examiner.close();
    }
  });
});
