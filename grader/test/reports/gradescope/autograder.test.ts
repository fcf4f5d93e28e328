import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { openPromise } from 'yauzl';
import { markEvidence, unmarked } from '../../../src/marking/mark-student';
import { loadAssignment } from '../../../src/checks/load-assignment';
import { gradescopeResults } from '../../../src/lms/gradescope/gradescope-results';
import { courseFiles, half } from '../../intake/invented-class';
import { under } from '../../intake/packing';
import { lockOf } from '../../packages/course';
import { playmark } from '../../support/playmark';
import { describeWith } from '../../support/programs';
import { scratchFolder, writeFiles } from '../../support/scratch';
import { evidenceOf } from '../html/results';

describeWith('bash', "the autograder, in Gradescope's layout", () => {
  const root = scratchFolder();
  const names: string[] = [];
  const run = (script: string) => spawnSync(path.join(root, script), { cwd: root, encoding: 'utf8' });
  const results = () => JSON.parse(readFileSync(path.join(root, 'results', 'results.json'), 'utf8'));

  beforeAll(async () => {
    const { manifest, lock } = lockOf([], { tally: { 'index.js': '' } });
    const course = scratchFolder({
      ...courseFiles('deadline: 2026-03-09 12:00\nlate: { marksPerDay: 5 }\n'),
      'solution/other/src/secret.ts': '',
      'solution/tiles/package.json': manifest,
      'solution/tiles/package-lock.json': lock,
    });
    expect(
      await playmark(['export', 'gradescope', 'tiles', '--course', '.', '--out', 'a.zip'], {
        cwd: course,
        env: { PLAYMARK_PACKAGES: scratchFolder() },
      }),
    ).toMatchObject({ status: 0, stderr: '' });
    const archive = await openPromise(path.join(course, 'a.zip'));
    for await (const entry of archive.eachEntry()) {
      const file = `source/${entry.fileName}`;
      names.push(entry.fileName);
      writeFiles(root, { [file]: await buffer(await archive.openReadStreamPromise(entry)) });
      chmodSync(path.join(root, file), (entry.externalFileAttributes >>> 16) & 0o777);
    }
    copyFileSync(path.join(root, 'source', 'run_autograder'), path.join(root, 'run_autograder'));
    expect(run('source/setup.sh')).toMatchObject({ status: 0 });
  });

  test('its zip has the two scripts at the root, the lock file, and no other assignment', () => {
    expect(names).toEqual(
      expect.arrayContaining([
        'setup.sh',
        'run_autograder',
        expect.stringMatching(/^playmark\/(package-lock|npm-shrinkwrap)\.json$/),
      ]),
    );
    expect(names.filter((name) => name.includes('solution/') && !name.includes('/tiles/'))).toEqual([]);
  });

  test("building its image installs the course's packages", () => {
    const store = path.join(root, 'source/packages');
    expect(readdirSync(path.join(store, readdirSync(store)[0], 'node_modules'))).toContain('tally');
  });

  test("it scores a submission, counts lateness from the student's own due date, and shows no hidden input", () => {
    const metadata = {
      created_at: '2026-03-12T04:00:01.5-08:00',
      assignment: { due_date: '2026-03-09T04:00:00.000000-08:00', total_points: '100.0' },
      users: [{ name: 'Ada Okafor', assignment: { due_date: '2026-03-11T04:00:00.000000-08:00' } }],
    };
    writeFiles(root, {
      ...under('submission/hw1', { ...half, 'src/board.ts': `import 'tally';\n${half['src/board.ts']}` }),
      'submission_metadata.json': JSON.stringify(metadata),
    });
    expect(run('run_autograder')).toMatchObject({ status: 0 });
    expect(results()).toMatchObject({
      score: 40,
      output: expect.stringContaining('Ada Okafor'),
      stdout_visibility: 'hidden',
      tests: [
        { name: 'Area', score: 50, max_score: 50, status: 'passed' },
        { name: 'Squares', score: 0, status: 'failed' },
      ],
    });
    expect(JSON.stringify(results())).not.toContain('4321');
  });

  test("the grader's own fault gives no score, rather than a zero", () => {
    rmSync(path.join(root, 'source/course/specs/tiles/scheme.csv'));
    expect(run('run_autograder').status).toBe(1);
    expect(results()).not.toHaveProperty('score');
  });
});

test('manual criteria are left to the rubric, and an error in marking gives no score', () => {
  const files = courseFiles();
  const assignment = loadAssignment(
    scratchFolder({
      ...files,
      'specs/tiles/scheme.csv': `${files['specs/tiles/scheme.csv']}design,Design,manual,20,\n`,
    }),
    'tiles',
  );
  const student = {
    id: 'a',
    name: '',
    aliases: [],
    remarks: [],
    fingerprints: { work: '', suites: '', settings: '' },
  };
  const pending = gradescopeResults(assignment, {
    ...student,
    mark: markEvidence(assignment, evidenceOf('1110')),
  });
  expect(pending).toMatchObject({ score: 75, tests: [{ name: 'Area' }, { name: 'Squares' }] });
  expect(gradescopeResults(assignment, { ...student, mark: unmarked('error') })).not.toHaveProperty('score');
});
