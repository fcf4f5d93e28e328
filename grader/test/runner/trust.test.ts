import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { settingsFile, solution, tinyCourse } from '../course/tiny-course';
import { playmark, playmarkBin } from '../support/playmark';
import { describeWith } from '../support/programs';

const withAdd = (body: string) => solution.replace('return a + b;', body);
const grade = ['grade', 'class', '--course', '.', '--no-cache'];
const marksIn = (folder: string) => readFileSync(path.join(folder, 'marks.csv'), 'utf8');

test('marks.csv is the same with one job, with four, and beside eight busy processes', async () => {
  const slow = 'if (a === 1) for (let turn = 0; turn < 2e8; turn++); return a + b;';
  const cwd = tinyCourse({
    [settingsFile]: 'title: Sums\nlimits: { cpuSeconds: 1 }\n',
    'class/slow/src/sums.ts': withAdd(slow),
    'class/loop/src/sums.ts': withAdd('while (a === 7); return a + b;'),
    'class/dice/src/sums.ts': withAdd('return Math.random() < 0.5 ? a + b : 0;'),
    'class/good/src/sums.ts': solution,
  });
  await playmark([...grade, '--jobs', '1', '--out', 'one'], { cwd });
  await playmark([...grade, '--jobs', '4', '--out', 'four'], { cwd });
  const spin = 'for (const end = Date.now() + 200_000; Date.now() < end; );';
  const busy = Array.from({ length: 8 }, () => spawn(process.execPath, ['-e', spin]));
  await playmark([...grade, '--jobs', '1', '--out', 'busy'], { cwd }).finally(() =>
    busy.forEach((one) => one.kill()),
  );

  const [one, four, loaded] = ['one', 'four', 'busy'].map((out) => marksIn(path.join(cwd, out)));
  expect(one).toMatch(/^slow,[^,]*,graded,60,40,100,/m);
  expect(one).toMatch(/^loop,[^,]*,graded,40,40,80,/m);
  expect([four, loaded]).toEqual([one, one]);
});

test("a fault in the grader is that student's error, not a zero, and the rest are marked", async () => {
  const sabotage = `const { emit } = process;
    process.emit = function (name, message) {
      if (name === 'message' && JSON.stringify(message).includes('unlucky')) process.exit(70);
      return emit.apply(this, arguments);
    };`;
  const cwd = tinyCourse({
    'sabotage.js': sabotage,
    'class/ann/src/sums.ts': solution,
    'class/bob/src/sums.ts': `// unlucky\n${solution}`,
    'class/cat/src/sums.ts': withAdd('return 0;'),
  });
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(path.join(cwd, 'sabotage.js'))}` };
  const args = ['grade', 'class', '--course', '.', '--out', 'out', '--jobs', '1'];
  expect((await playmark(args, { cwd, env })).status).toBe(1);
  const statusAndMark = () =>
    marksIn(path.join(cwd, 'out'))
      .trim()
      .split(/\r?\n/)
      .slice(1)
      .map((row) => [2, 8].map((cell) => row.split(',')[cell]));
  expect(statusAndMark()).toEqual([
    ['graded', '100'],
    ['error', ''],
    ['graded', '40'],
  ]);

  // The error was not cached.
  expect((await playmark(args, { cwd })).status).toBe(0);
  expect(statusAndMark()[1]).toEqual(['graded', '100']);
});

describeWith('ps', 'a run that is stopped while a submission loops', () => {
  function processes() {
    const lines = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat=,time='], { encoding: 'utf8' })
      .trim()
      .split('\n');
    return lines.map((line) => line.trim().split(/\s+/)).filter(([, , state]) => !state.startsWith('Z'));
  }
  const descendants = (pid: string, all = processes()): string[][] =>
    all.filter(([, parent]) => parent === pid).flatMap((child) => [child, ...descendants(child[0], all)]);

  test.each([
    ['SIGINT', 'on'],
    ['SIGKILL', 'off'],
  ] as const)('by %s, with bubblewrap %s, leaves no process behind', async (signal, bubblewrap) => {
    const cwd = tinyCourse({
      [settingsFile]: 'title: Sums\nlimits: { cpuSeconds: 50 }\n',
      'class/loop/src/sums.ts': withAdd('for (;;);'),
    });
    const env = { ...process.env, INIT_CWD: cwd, PLAYMARK_BUBBLEWRAP: bubblewrap };
    const child = spawn(process.execPath, [playmarkBin, ...grade, '--jobs', '1'], {
      cwd,
      env,
      stdio: 'ignore',
    });
    const isLooping = ([, parent, , time]: string[]) =>
      parent !== String(child.pid) && !/^[0:]+(\.\d+)?$/.test(time);
    while (child.exitCode === null && !descendants(String(child.pid)).some(isLooping)) await sleep(200);
    const started = descendants(String(child.pid)).map(([pid]) => pid);
    child.kill(signal);
    await once(child, 'exit');

    const left = () => processes().filter(([pid]) => started.includes(pid));
    for (let waits = 0; waits < 100 && left().length > 0; waits++) await sleep(100);
    expect(started.length).toBeGreaterThan(1);
    expect(left()).toEqual([]);
  });
});
