import { execFileSync, spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { READING_CPU_SECONDS } from '../../src/checks/shared/cpu-limit';
import { seededRandom } from '../../src/runtimes/seeded-random';
import { wallLimitMs } from '../../src/sandbox/control';
import { schemeFile, schemeHeader, settingsFile, solution, tinyCourse } from '../course/tiny-course';
import { playmark, playmarkBin } from '../support/playmark';
import { describeWith } from '../support/programs';

const CPU_SECONDS = 1;
/** Longer than the wall clock allows a tool, or a sandbox. */
const LONG_PAUSE_MS = Math.max(READING_CPU_SECONDS * 1250, wallLimitMs(CPU_SECONDS * 1000, true)) + 2000;

const withAdd = (body: string) => solution.replace('return a + b;', body);
const ownTests = `import { add } from '../src/sums';
test('adds in good time', () => {
  const start = Date.now();
  expect(add(2, 3)).toBe(5);
  expect(Date.now() - start).toBeLessThan(1500);
});
`;
const work = {
  'gives-up': withAdd(`const start = Date.now();
  for (let turn = 0; turn < 2e7; turn++) {
    if (turn % 1e4 === 0 && Date.now() - start > 1500) return 0;
  }
  return a + b;`),
  loop: withAdd('while (a === 7) b++;\n  return a + b;'),
  lucky: withAdd(`let rounds = 0;
  for (const end = performance.now() + 20; performance.now() < end; ) rounds++;
  return (rounds + Date.now()) % 2 === 0 ? a + b : 0;`),
  plain: solution,
};

/** Stops the first worker to compile one of ESLint's schemas, part of the way through, and says which it is. */
const pauseInLint = `const fs = require('node:fs');
// Ajv makes each validator with new Function().
if (process.send) globalThis.Function = new Proxy(Function, {
  construct(real, args) {
    if (/validateRulesConfig/.test(new Error().stack) && !fs.existsSync(__dirname + '/in-lint')) {
      fs.writeFileSync(__dirname + '/in-lint', String(process.pid));
      process.kill(process.pid, 'SIGSTOP');
    }
    return new real(...args);
  },
});
Error.stackTraceLimit = 30;`;

interface Process {
  pid: number;
  parent: number;
  state: string;
}

function descendantsOf(root: number): Process[] {
  const all = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .map(([pid, parent, state]) => ({ pid: Number(pid), parent: Number(parent), state }));
  const under = (pid: number): Process[] =>
    all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...under(child.pid)]);
  return under(root);
}

async function pause(processes: Pick<Process, 'pid'>[], ms: number) {
  const signal = (name: string) =>
    processes.forEach(({ pid }) => {
      try {
        process.kill(pid, name);
      } catch {
        // It has ended already.
      }
    });
  signal('SIGSTOP');
  await sleep(ms);
  signal('SIGCONT');
}

describeWith('ps', 'a run whose workers and sandboxes are paused', () => {
  test('gives the marks.csv of a quiet run, and so does its cache', async () => {
    const rows = [
      'add,Adds,tests,40,,add',
      'shout,Shouts,tests,20,,shout',
      'style,Style,lint,10',
      'types,Types,types,10',
      'own,Own tests,coverage,10',
      'faults,Faults,mutants,10',
    ];
    const cwd = tinyCourse({
      [settingsFile]: `title: Sums\nlimits: { cpuSeconds: ${CPU_SECONDS} }\n`,
      [schemeFile]: `${schemeHeader}${rows.join('\n')}\n`,
      'grader/suites/sums/mutants/minus/src/sums.ts': withAdd('return a - b;'),
      'pause-in-lint.js': pauseInLint,
      ...Object.fromEntries(
        Object.entries(work).flatMap(([id, source]) => [
          [`class/${id}/src/sums.ts`, source],
          [`class/${id}/test/own.test.ts`, ownTests],
        ]),
      ),
    });
    const grade = (out: string) => ['grade', 'class', '--course', '.', '--jobs', '1', '--out', out];
    const marks = (out: string) => readFileSync(path.join(cwd, out, 'marks.csv'), 'utf8');
    expect(await playmark([...grade('quiet'), '--no-cache'], { cwd })).toMatchObject({ status: 0 });
    expect(marks('quiet')).toMatch(/^gives-up,[^,]*,graded,40,20,10,10,/m);

    const preload = `--require ${JSON.stringify(path.join(cwd, 'pause-in-lint.js'))}`;
    const env = { ...process.env, INIT_CWD: cwd, NODE_OPTIONS: preload };
    const grader = spawn(process.execPath, [playmarkBin, ...grade('paused')], { cwd, env, stdio: 'ignore' });
    const inLint = path.join(cwd, 'in-lint');
    const random = seededRandom(11);
    const long = { lint: false, sandbox: false };
    for (let shortPauses = 0; grader.exitCode === null; await sleep(20 + random() * 150)) {
      const all = descendantsOf(grader.pid!);
      const workers = all.filter(({ parent }) => parent === grader.pid);
      const sandboxes = all.filter((one) => !workers.includes(one));
      // Every short pause is over by now, so a worker that stands still has stopped itself.
      const stopped = workers.filter(({ state }) => state.startsWith('T'));
      if (stopped.length > 0 && existsSync(inLint)) {
        long.lint = true;
        await pause(stopped, LONG_PAUSE_MS);
      } else if (long.lint && !long.sandbox && sandboxes.some(({ state }) => state.startsWith('R'))) {
        long.sandbox = true;
        await pause(sandboxes, LONG_PAUSE_MS);
      } else if (long.lint ? shortPauses++ < 30 : random() < 0.1) {
        // Before the long pause a worker is left alone, since waking it would cut that pause short.
        const chosen = long.lint ? [workers, sandboxes, all][Math.floor(random() * 3)] : sandboxes;
        await pause(chosen, random() < 0.15 ? 1700 : random() * 300);
      }
    }
    expect({ status: grader.exitCode, ...long }).toEqual({ status: 0, lint: true, sandbox: true });
    expect(marks('paused')).toBe(marks('quiet'));

    const { stderr } = await playmark([...grade('paused'), '--debug'], { cwd });
    // What a long pause reached is rightly left out of the cache, and the rest is in it.
    expect(stderr).toContain(': from the cache');
    expect(marks('paused')).toBe(marks('quiet'));
  }, 600_000);
});
