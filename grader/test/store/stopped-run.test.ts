import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { release } from '../../src/app';
import { gradeWarm } from '../grade/class-of';
import { filesUnder } from '../grade/reports';
import { scratchFolder, writeFiles } from '../support/scratch';
import { marksSent, overrideOf, project } from './project';

const changes = ['writeFileSync', 'renameSync', 'rmSync', 'copyFileSync'] as const;
const systemError = (code: string) => Object.assign(new Error(code), { code, syscall: 'write' });

/** Calls `before` ahead of each change to the disk. Changes that `before` itself makes do not count. */
function watchWrites(before: (call: (typeof changes)[number], args: unknown[]) => void) {
  let isInside = false;
  for (const call of changes) {
    const real = fs[call] as (...args: unknown[]) => void;
    jest.spyOn(fs, call).mockImplementation((...args: unknown[]) => {
      if (!isInside) {
        isInside = true;
        try {
          before(call, args);
        } finally {
          isInside = false;
        }
      }
      return real(...args);
    });
  }
}
afterEach(() => jest.restoreAllMocks());

function copyOf(root: string) {
  const copy = scratchFolder();
  fs.cpSync(root, copy, { recursive: true });
  return path.join(copy, 'marking');
}

/** What `release` does with a folder: the one mark that all its files give, or `refused`. */
async function released(out: string) {
  const sent = await release({ out }).catch((error) => {
    expect(error.name).toBe('InputError');
  });
  if (!sent) return 'refused';
  const marks = marksSent(sent.folder, '102');
  expect(marks).toEqual(marks.map(() => marks[0]));
  expect(fs.readFileSync(path.join(sent.folder, 'upload/moodle-feedback.zip')).length).toBeGreaterThan(0);
  return marks[0];
}

test.each([
  ['a first run', false, ['refused', 95]],
  ['a regrade', true, [60, 'refused', 95]],
])(
  '%s that is killed at any of its writes releases the files of one run, or nothing',
  async (_, isRegrade, phases) => {
    const { root, at, grade } = project({ 'raised.csv': overrideOf(55) });
    if (isRegrade) await grade();
    // A copy of the disk as it is before a write is just what a kill at that moment would leave.
    const left: string[] = [];
    watchWrites(() => left.push(copyOf(root)));
    await grade({ overrides: at('raised.csv'), cache: false });
    jest.restoreAllMocks();

    expect(left.length).toBeGreaterThan(20);
    const outcomes = [];
    for (const out of left) outcomes.push(await released(out));
    expect(outcomes.filter((outcome, index) => outcome !== outcomes[index - 1])).toEqual(phases);

    const unfinished = left.filter((out) => fs.existsSync(path.join(out, '.playmark/unfinished-run.json')));
    for (const out of fc.sample(fc.constantFrom(...unfinished), { seed: 12, numRuns: 5 })) {
      await gradeWarm({ again: true, out });
      expect(await released(out)).toBe(95);
      expect(
        Object.keys(filesUnder(out, String)).filter((name) => /^[^.].*\.tmp$|\.lock$/.test(name)),
      ).toEqual([]);
    }
  },
);

test('a disk that fills up at any write of a regrade gives a message, and never a mixed release', async () => {
  const { root, grade } = project();
  await grade();
  writeFiles(root, { 'overrides.csv': overrideOf(55) });
  let stops = 0;
  for (let hasStopped = true; hasStopped; stops++) {
    const out = copyOf(root);
    let writes = 0;
    hasStopped = false;
    watchWrites((call) => {
      if (call !== 'writeFileSync' || writes++ < stops) return;
      hasStopped = true;
      throw systemError('ENOSPC');
    });
    const errors = await gradeWarm({ again: true, out, cache: false }).then(
      ({ result }) => result.failures,
      (error) => [error],
    );
    jest.restoreAllMocks();
    for (const error of errors)
      expect(error).toMatchObject({ name: 'InputError', message: expect.stringContaining('disk is full') });
    expect(await released(out)).toBe(hasStopped ? 'refused' : 95);
  }
  expect(stops).toBeGreaterThan(10);
});

test('a release on a full disk gives a message, and leaves no part of itself', async () => {
  const { out, grade } = project();
  await grade();
  watchWrites((call, [from]) => {
    if (call === 'copyFileSync' && String(from).includes('upload')) throw systemError('ENOSPC');
  });
  await expect(release({ out })).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining('The disk is full'),
  });
  expect(fs.readdirSync(path.join(out, 'releases'))).toEqual([]);
});

test.each(['EPERM', 'EBUSY', 'EACCES'])(
  'a rename or removal that is refused for a moment (%s) is tried again',
  async (code) => {
    const { out, grade } = project();
    let calls = 0;
    watchWrites((call) => {
      if ((call === 'renameSync' || call === 'rmSync') && calls++ % 2 === 0) throw systemError(code);
    });
    expect(await grade({ cache: false })).toMatchObject({ status: 0 });
    expect(await released(out)).toBe(60);
  },
);
