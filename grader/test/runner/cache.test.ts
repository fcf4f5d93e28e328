import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Job } from '../../src/checks/job';
import type { CheckKind, Materials } from '../../src/course/assignment';
import { Cache } from '../../src/runner/cache';
import { CachingExaminer } from '../../src/runner/caching-examiner';
import { openPool } from '../../src/runner/open-pool';
import type { Pool } from '../../src/runner/pool';
import { GAME, materialsOf } from '../support/materials';
import { scratchFolder } from '../support/scratch';

const solution = 'export const one = (): number => 1;\n';
const suite = `test('one', () => expect(game.one()).toBe(1));`;
const checks: CheckKind[] = ['tests', 'types', 'lint', 'mutants', 'coverage'];
const materials = materialsOf(solution, suite, {
  checks,
  mutants: [{ name: 'two', files: { 'src/game.ts': solution.replace('1', '2') } }],
});
const files = { 'src/game.ts': solution, 'test/a.test.ts': `import * as game from '../src/game';\n${suite}` };

let pool: Pool;
beforeAll(async () => {
  pool = await openPool({ jobs: 1 });
});
afterAll(() => pool.close());

/** Examines as a new run would, and says which checks really ran. */
async function regrade(
  folder: string,
  changes: Partial<Materials> = {},
  work: Record<string, string> = files,
  uncertain: CheckKind[] = [],
) {
  const jobs: Job[] = [];
  const run = async (given: Materials, job: Job) => (
    jobs.push(job),
    { ...(await pool.run(given, job)), uncertain }
  );
  const examiner = new CachingExaminer(
    { layers: pool.layers, run, close: async () => undefined },
    new Cache(folder),
  );
  const outcome = await examiner.examine({ ...materials, ...changes }, work);
  return {
    outcome,
    ran: jobs.flatMap((job): readonly string[] => (job.kind === 'survey' ? ['survey'] : job.checks)),
  };
}

test('identical work that is asked for at once is examined once, and other work for itself', async () => {
  const examined: string[] = [];
  const run = (given: Materials, job: Job) => {
    if (job.kind === 'examine') examined.push(job.files['src/game.ts']);
    return pool.run(given, job);
  };
  const examiner = new CachingExaminer(
    { layers: pool.layers, run, close: async () => undefined },
    new Cache(scratchFolder()),
  );
  const sources = [solution, solution.replace('1', '2'), solution];
  const outcomes: any[] = await Promise.all(
    sources.map((text) => examiner.examine(materials, { 'src/game.ts': text }, { checks: ['tests'] })),
  );
  expect(examined).toEqual(sources.slice(0, 2));
  expect(outcomes.map(({ evidence }) => evidence.tests[0].verdict.kind)).toEqual([
    'passed',
    'failed',
    'passed',
  ]);
});

describe('grading again', () => {
  const folder = scratchFolder();
  let first: Awaited<ReturnType<typeof regrade>>;
  beforeAll(async () => {
    first = await regrade(folder);
  });

  test('with nothing changed runs nothing, and gives the same evidence', async () => {
    expect(first.ran).toEqual(['survey', ...checks]);
    expect(await regrade(folder, { root: '/moved' })).toEqual({
      ran: [],
      outcome: { ...first.outcome, cached: true },
    });
  });

  test.each<[string, Partial<Materials>, Record<string, string>, string[]]>([
    [
      'a suite',
      { suites: { 'grader/suites/demo/game.test.ts': `${GAME}${suite}\n` } },
      files,
      ['survey', 'tests'],
    ],
    ['a mutant', { mutants: [] }, files, ['mutants']],
    ['a lint rule', { lint: { replace: false, rules: { eqeqeq: 'off' } } }, files, ['lint']],
    [
      'a limit',
      { limits: { cpuSeconds: 3, memoryMb: 128 } },
      files,
      ['survey', 'tests', 'mutants', 'coverage'],
    ],
    ['the solution', { solution: { 'src/game.ts': `${solution}\n` } }, files, ['survey', 'tests', 'mutants']],
    [
      "the student's code",
      {},
      { ...files, 'src/game.ts': `${solution}\n` },
      ['tests', 'types', 'lint', 'coverage'],
    ],
    ["the student's tests", {}, { ...files, 'test/a.test.ts': '' }, ['types', 'lint', 'mutants', 'coverage']],
  ])('after a change to %s runs only what depends on it', async (_name, changes, work, expected) => {
    const { ran } = await regrade(folder, changes, work);
    expect(ran.filter((name) => name !== 'survey' || !changes.lint)).toEqual(expected);
  });
});

test('a damaged entry is worked out again', async () => {
  const folder = scratchFolder();
  const { outcome } = await regrade(folder);
  const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (name) => name.length > 2,
  );
  entries.forEach((name, index) => {
    const text = readFileSync(path.join(folder, name), 'utf8');
    writeFileSync(path.join(folder, name), index % 2 ? text.slice(0, 70) : `${text} `);
  });
  expect(await regrade(folder)).toEqual({ outcome, ran: ['survey', ...checks] });
});

test('a check that the wall clock cut short is never kept', async () => {
  const folder = scratchFolder();
  await regrade(folder, {}, files, ['tests']);
  expect((await regrade(folder)).ran).toEqual(['tests']);
});
