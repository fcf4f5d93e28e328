import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { togetherIn } from '../../src/authoring/adopt/summary';
import { OwnRunner } from '../../src/authoring/verify/own-runner';
import { differences } from '../../src/authoring/verify/proof';
import { readTree } from '../../src/basics/folders';
import { real } from '../grade/class-of';
import { checkout } from '../support/playmark';
import { describeWith } from '../support/programs';
import { scratchFolder, writeFiles } from '../support/scratch';
import { adoptIn, marksIn } from './adopting';

const FIXTURES = path.join(__dirname, 'fixtures');
/** Adopting compares verdicts on the solution and the starter. No other test compares these abilities on a slip. */
const COMPARED_ON_WRONG_CODE = [
  'files-and-mocks',
  'packages-in-code',
  'packages-in-tests',
  'vitest-typescript',
];

// A project that has packages gets the repository's own, so that nothing is downloaded.
const lock = readFileSync(path.join(checkout, 'package-lock.json'), 'utf8');
const store = (process.env.PLAYMARK_PACKAGES = scratchFolder());
const digest = createHash('sha256').update(lock).digest('hex').slice(0, 24);
symlinkSync(checkout, path.join(store, `${process.platform}-${process.arch}-${digest}`), 'junction');

function copyOf(need: string) {
  const folder = scratchFolder();
  const copy = (from: string, to: string) =>
    cpSync(path.join(FIXTURES, need, from), path.join(folder, to), { recursive: true });
  for (const to of ['project', 'class/right', 'class/wrong']) copy('project', to);
  for (const to of ['starter', 'class/untouched']) copy('starter', to);
  copy('wrong', 'class/wrong');
  if (/dependencies"/i.test(readFileSync(path.join(folder, 'project/package.json'), 'utf8')))
    writeFiles(folder, { 'project/package-lock.json': lock });
  return folder;
}

describeWith('bwrap', 'a project is adopted and marked with no edit', () => {
  test.each(readdirSync(FIXTURES))('%s', async (need) => {
    const folder = copyOf(need);
    const list = path.join(FIXTURES, need, 'together.txt');
    const together = existsSync(list) ? readFileSync(list, 'utf8').trim().split(/\s+/) : [];
    const adopted = await adoptIn(folder);
    expect(togetherIn(adopted)).toEqual(together.map((suite) => ({ suite, reason: expect.any(String) })));

    const { right, wrong, untouched } = await marksIn(folder);
    expect({ right, untouched }).toEqual({ right: 100, untouched: 0 });
    expect(wrong).toBeLessThan(100);

    if (!COMPARED_ON_WRONG_CODE.includes(need)) return;
    const work = readTree(path.join(FIXTURES, need, 'wrong'));
    const { evidence } = (await real.examine(adopted.materials, {
      ...adopted.materials.solution,
      ...work,
    })) as any;
    const runner = new OwnRunner(adopted.materials, {});
    for (const { suite, onSolution } of adopted.trials) {
      const { tests } = await runner.run(suite, { ...adopted.materials.solution, ...work }, onSolution.tests);
      expect(
        differences(
          tests,
          evidence.tests.filter(({ file }) => file === suite),
        ),
      ).toEqual([]);
    }
  });
});
