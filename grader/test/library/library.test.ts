import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import * as library from '../../src/app';
import { builtPath } from '../../src/basics/built';
import { solution, tinyCourse } from '../course/tiny-course';
import { playmark } from '../support/playmark';
import { scratchFolder } from '../support/scratch';

const work = {
  'class/ann/src/sums.ts': solution,
  'class/bo/notes.txt': 'No code',
  'specs/sums/README.md': '# Sums\n',
};

/** A caller's own program. It reports on its last line, and must then end by itself. */
const program = `
const Module = require('node:module');
const state = () => ({
  env: { ...process.env },
  cwd: process.cwd(),
  exitCode: process.exitCode ?? null,
  listeners: [process, process.stdout, process.stderr].map((each) => each.eventNames().map((name) => [String(name), each.listenerCount(name)])),
  // zod keeps its own settings in two globals, as docs/library.md says.
  globals: Object.getOwnPropertyNames(globalThis).filter((name) => !name.startsWith('__zod_')),
  loader: [Module._load, Module._resolveFilename, Module.prototype._compile, ...Object.values(Module._extensions)].map(String),
  errors: [Error.stackTraceLimit, String(Error.prepareStackTrace)],
});
const before = state();
const { grade, verify, handout, release, explain } = require(process.argv[1]);
(async () => {
  const steps = [];
  const [first, second] = await Promise.all([
    grade({ submissions: 'class', jobs: 1, onProgress: (step) => steps.push(step.kind) }),
    grade({ submissions: 'class', jobs: 1, out: 'other' }),
  ]);
  const controller = new AbortController();
  const cancelled = await grade({
    again: true,
    out: 'other',
    cache: false,
    signal: controller.signal,
    onProgress: ({ kind }) => kind === 'examining' && controller.abort('Enough'),
  }).catch((reason) => reason);
  const results = {
    first, second, steps, cancelled,
    afterCancelling: await release({ out: 'other', partial: true }).catch((error) => error.message),
    released: await release({ partial: true }),
    explained: await explain({ student: 'ann' }),
    handedOut: await handout({ assignment: 'sums' }),
    verified: await verify({ course: process.argv[2], jobs: 1 }),
  };
  // Node frees an ended child's handle at the close of that turn of the event loop.
  for (const turn of [1, 2]) await new Promise((resolve) => setImmediate(resolve));
  const open = process.getActiveResourcesInfo().filter((kind) => /Process|Timeout/.test(kind));
  console.log(JSON.stringify({ ...results, before, after: state(), open }));
})();
`;

describe("in a caller's own program", () => {
  const cwd = tinyCourse(work);
  let run: { stdout: string; stderr: string };
  let seen: any;
  beforeAll(async () => {
    const unsound = tinyCourse({ 'solution/sums/src/sums.ts': solution.replace('a + b', 'a - b') });
    // npm sets INIT_CWD for a script. Only the command goes by it.
    const env = { ...process.env, INIT_CWD: scratchFolder() };
    run = await promisify(execFile)(process.execPath, ['-e', program, builtPath('library.js'), unsound], {
      cwd,
      env,
    });
    seen = JSON.parse(run.stdout.trimEnd().split('\n').at(-1)!);
  });

  test("two calls at once each mark the class, with the command's defaults", () => {
    expect(seen.first).toMatchObject({
      assignment: { id: 'sums', total: 100 },
      out: path.join(cwd, 'reports', 'sums-class'),
      students: [
        {
          id: 'ann',
          status: 'graded',
          mark: 100,
          criteria: [{ id: 'add', marks: 60, outOf: 60 }, { id: 'shout' }],
        },
        { id: 'bo', status: 'unreadable' },
      ],
    });
    expect(seen.first.students[1]).not.toHaveProperty('mark');
    expect(seen.second.students).toEqual(seen.first.students);
    expect(seen.steps).toEqual(['started', 'examining', 'examining', 'writing']);
  });

  test('a cancelled run rejects with the reason, and is not released', () => {
    expect(seen).toMatchObject({
      cancelled: 'Enough',
      afterCancelling: expect.stringContaining('did not finish'),
    });
  });

  test('release, explain, handout and verify give their results as data', () => {
    expect(seen).toMatchObject({
      released: { unmarked: ['bo'], unchecked: [] },
      explained: { student: { mark: 100 }, text: expect.stringContaining('Mark: 100 out of 100') },
      handedOut: { zip: path.join(cwd, 'handouts', 'sums.zip') },
      verified: {
        sound: false,
        assignments: [{ faults: expect.arrayContaining([expect.stringContaining('add > small')]) }],
      },
    });
    expect([seen.released.folder, seen.handedOut.zip].map(existsSync)).toEqual([true, true]);
  });

  test('nothing is printed, and the process is left as it was', () => {
    expect([run.stdout.trimEnd().split('\n').length, run.stderr]).toEqual([1, '']);
    expect(seen.after).toEqual(seen.before);
    expect(seen.open).toEqual([]);
  });
});

test.each<[keyof typeof library, unknown, string]>([
  ['grade', { submision: 'x' }, 'grade: there is no option "submision". Did you mean "submissions"?'],
  ['grade', { jobs: 0 }, 'jobs must be a whole number from 1 up'],
  ['grade', { jobs: '2' }, 'jobs must be a whole number from 1 up'],
  ['grade', { manual: [1] }, 'manual must be a path'],
  ['grade', { without: 'rooster' }, 'without must be the name of an option'],
  ['grade', 'class', 'the options must be an object'],
  ['verify', { variants: 'yes' }, 'variants must be true or false'],
  ['handout', {}, 'assignment must be text'],
  ['release', { signal: true }, 'signal must be an AbortSignal'],
  ['explain', undefined, 'the options must be an object'],
])('%s refuses %j', async (name, options, message) => {
  const call = (library[name] as (options: unknown) => Promise<unknown>)(options);
  await expect(call).rejects.toThrow(message);
  await expect(call).rejects.toBeInstanceOf(library.InputError);
});

test('a signal that has been given already stops every call before it writes', async () => {
  const [course, signal] = [tinyCourse(work), AbortSignal.abort('Enough')];
  const out = path.join(course, 'out');
  const results = await Promise.allSettled([
    library.grade({ course, submissions: path.join(course, 'class'), out, signal }),
    library.verify({ course, signal }),
    library.handout({ course, assignment: 'sums', out, signal }),
    library.release({ out, signal }),
    library.explain({ student: 'ann', out, signal }),
  ]);
  expect(results).toEqual(results.map(() => ({ status: 'rejected', reason: 'Enough' })));
  expect(existsSync(out)).toBe(false);
});

test('--debug logs the work on stderr and gives the stack of an error, and --again repeats the command', async () => {
  const cwd = tinyCourse({ ...work, 'roster.csv': 'student_id,name\nann,Ann Example\n' });
  const first = await playmark(['grade', 'class', '--roster', 'roster.csv', '--jobs', '1', '--debug'], {
    cwd,
  });
  for (const line of [
    /sandbox layers: .*permissionModel/,
    /worker \d+ started/,
    /read .*roster.csv/,
    /cache miss/,
    /wrote .*marks.csv/,
  ])
    expect(first.stderr).toMatch(line);
  expect(first.stdout).not.toContain('[debug');

  const again = await playmark(['grade', '--again', '--debug'], { cwd });
  expect(again.stderr).toMatch(/read .*roster.csv[^]*ann: from the cache/);
  expect(again.stdout).toContain('No mark has changed');
  const wrong = await playmark(['explain', 'nobody', '--debug'], { cwd });
  expect(wrong).toMatchObject({ status: 2, stderr: expect.stringMatching(/^\s+at .*explain/m) });
});
