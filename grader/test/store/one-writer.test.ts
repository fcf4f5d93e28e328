import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { explain, release } from '../../src/app';
import { withLock } from '../../src/store/lock';
import { settingsFile, solution } from '../course/tiny-course';
import { classOf, withDesign } from '../grade/class-of';
import { readCsv, textOf } from '../grade/reports';
import { playmarkBin } from '../support/playmark';
import { scratchFolder, writeFiles } from '../support/scratch';
import { edit } from './project';

const anonymousClass = () =>
  classOf(
    { ann: solution, bo: solution },
    { ...withDesign, [settingsFile]: 'title: Sums\nanonymous: true\n' },
  );
const locksIn = (out: string) =>
  readdirSync(path.join(out, '.playmark')).filter((name) => name.endsWith('.lock'));

test('of two first runs at once, the second waits, and the worksheet has the codes that were kept', async () => {
  const { grade, out } = anonymousClass();
  const runs = await Promise.all([grade(), grade()]);
  expect(runs.filter(({ printed }) => printed.includes('Waiting for another Playmark'))).toHaveLength(1);
  expect(readdirSync(path.join(out, 'markers'))).toEqual(['worksheet.csv']);
  expect(readCsv(out, 'markers/worksheet.csv').map((row) => row.student_id)).toEqual(
    readCsv(out, 'anonymous-codes.csv')
      .map((row) => row.code)
      .sort(),
  );
  expect(locksIn(out)).toEqual([]);
});

test('release waits for a writer and can be cancelled, and explain does not wait', async () => {
  const { grade, out } = classOf({ ann: solution });
  await grade();
  await withLock(out, {}, async () => {
    const controller = new AbortController();
    const waiting = release({ out, signal: controller.signal, onProgress: () => controller.abort() });
    await expect(waiting).rejects.toMatchObject({ name: 'AbortError' });
    expect((await explain({ student: 'ann', out })).student.mark).toBe(100);
  });
});

test("a killed command's lock holds nobody up, and its run is not released", async () => {
  const { grade, out, course, submissions, handIn } = classOf({ ann: solution });
  await grade();
  handIn('ann', solution.replace('return a + b;', 'for (;;);'));
  const args = [
    playmarkBin,
    'grade',
    submissions,
    '--course',
    course,
    '--out',
    out,
    '--jobs',
    '1',
    '--debug',
  ];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  child.stderr.on('data', (log) => /wrote .*unfinished-run/.test(String(log)) && child.kill('SIGKILL'));
  await once(child, 'exit');
  expect(locksIn(out)).toHaveLength(1);
  const onProgress = jest.fn();
  await expect(release({ out, onProgress })).rejects.toThrow('the last run of grade did not finish');
  expect([onProgress.mock.calls, locksIn(out)]).toEqual([[], []]);
});

test("another machine's lock is waited for until it runs out", async () => {
  const out = scratchFolder({ '.playmark/writer-1-elsewhere-1-a.lock': '' });
  const onWait = jest.fn(() => utimesSync(path.join(out, '.playmark', locksIn(out)[0]), 0, 0));
  await withLock(out, { onWait }, async () => expect(onWait).toHaveBeenCalledTimes(1));
});

test('a run whose lock has been taken from it does not count', async () => {
  const { grade, out } = classOf({ ann: solution });
  const takeLock = () => locksIn(out).forEach((name) => rmSync(path.join(out, '.playmark', name)));
  await expect(grade({ onProgress: ({ kind }) => kind === 'writing' && takeLock() })).rejects.toThrow(
    'took this folder over',
  );
});

describe('anonymous-codes.csv', () => {
  test('is restored when it is lost, or cut short at any byte', async () => {
    const { grade, out } = anonymousClass();
    await grade();
    const file = path.join(out, 'anonymous-codes.csv');
    const whole = textOf(file);
    for (let length = -1; length < whole.trimEnd().length; length++) {
      if (length < 0) rmSync(file);
      else writeFileSync(file, whole.slice(0, length));
      expect((await grade()).printed).toContain('anonymous-codes.csv had lost codes, and has been restored');
      expect(textOf(file)).toBe(whole);
    }
  });

  test('stops the run, by name, when a code has been changed or no copy is left', async () => {
    const { grade, out } = anonymousClass();
    await grade();
    const file = path.join(out, 'anonymous-codes.csv');
    edit(file, /ann,anon-\w+/, 'ann,anon-aaaaaa');
    await expect(grade()).rejects.toThrow('anonymous-codes.csv:2: ann was given the code');
    rmSync(path.join(out, '.playmark/anonymous-codes.json'));
    edit(file, /\w\n$/, '');
    await expect(grade()).rejects.toThrow('anonymous-codes.csv: the code of bo is missing');
    rmSync(file);
    writeFiles(out, { 'results.json': '' });
    await expect(grade()).rejects.toThrow(
      /anonymous-codes.csv: the code anon-\w+ of markers\/worksheet.csv is missing/,
    );
  });
});
