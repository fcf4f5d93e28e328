import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { solution, tinyCourse } from '../course/tiny-course';
import { playmark, playmarkBin } from '../support/playmark';
import { scratchFolder } from '../support/scratch';

test.each([
  [['grade', '--jobs', '0'], 'Give a whole number from 1 up'],
  [['grade', 'nowhere'], 'nowhere: there is no such folder or file'],
  [['explain', 'ann'], 'No class has been graded here'],
])('a wrong call exits with 2 and no stack trace: %j', async (args, message) => {
  const run = await playmark(args, { cwd: scratchFolder() });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(run.stderr).not.toMatch(/^\s+at /m);
});

test('Ctrl-C in the middle of a run writes no marks', async () => {
  const cwd = tinyCourse({ 'class/ann/src/sums.ts': solution.replace('return a + b;', 'for (;;);') });
  const child = spawn(process.execPath, [playmarkBin, 'grade', 'class', '--jobs', '1'], {
    cwd,
    env: { ...process.env, INIT_CWD: cwd },
  });
  child.stdout.on(
    'data',
    (text) => String(text).includes('Sandbox:') && setTimeout(() => child.kill('SIGINT'), 500),
  );
  expect(await once(child, 'close')).toEqual([130, null]);
  expect(existsSync(path.join(cwd, 'reports/sums-class/marks.csv'))).toBe(false);
});
