import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Evidence, Verdict } from '../../src/checks/evidence';
import type { Materials } from '../../src/course/assignment';
import { DEFAULT_SHAPE } from '../../src/course/project-shape';
import type { Files } from '../../src/basics/files';
import type { ExamineOptions, Examiner, ExaminerOptions } from '../../src/runner/examiner';
import { openExaminer } from '../../src/runner/open-examiner';
import { checkout } from './playmark';
import { scratchFolder } from './scratch';

export const GAME = `import * as game from '../../../solution/demo/src/game';\n`;

/** An assignment called `demo`, whose suite can use the solution's `src/game.ts` as `game`. */
export function materialsOf(solution: string, suite: string, changes: Partial<Materials> = {}): Materials {
  return {
    id: 'demo',
    root: '/course',
    shape: DEFAULT_SHAPE,
    starter: { 'src/game.ts': 'export {};\n' },
    solution: { 'src/game.ts': solution },
    suites: { 'grader/suites/demo/game.test.ts': GAME + suite },
    support: {},
    mutants: [],
    alternatives: [],
    checks: ['tests'],
    limits: { cpuSeconds: 1, memoryMb: 128 },
    rescue: false,
    lint: { replace: false, rules: {} },
    structure: [],
    ...changes,
  };
}

/** `passed`, or the cause or the limit. */
export function outcomeOf(verdict: Verdict): string {
  return verdict.kind === 'passed' ? 'passed' : verdict.kind === 'failed' ? verdict.cause : verdict.limit;
}

/** One warm examiner for the enclosing file or block. */
export function useExaminer(options: ExaminerOptions = {}, env: Record<string, string> = {}) {
  let examiner: Examiner;
  beforeAll(async () => {
    Object.assign(process.env, env);
    examiner = await openExaminer({ jobs: 1, ...options });
  });
  afterAll(async () => {
    Object.keys(env).forEach((name) => Reflect.deleteProperty(process.env, name));
    await examiner.close();
  });

  async function examine(
    materials: Materials,
    work: string | Files,
    how?: ExamineOptions,
  ): Promise<Evidence> {
    const outcome = await examiner.examine(
      materials,
      typeof work === 'string' ? { 'src/game.ts': work } : work,
      how,
    );
    if (outcome.kind === 'error') throw new Error(outcome.message);
    return outcome.evidence;
  }

  return {
    examine,
    examiner: () => examiner,
    /** Each hidden test's outcome, by its title. */
    async outcomes(materials: Materials, work: string | Files): Promise<Record<string, string>> {
      const { tests } = await examine(materials, work);
      return Object.fromEntries(tests!.map(({ titles, verdict }) => [titles.join(' '), outcomeOf(verdict)]));
    },
  };
}

/** Runs one suite under real Jest on each version of `src/game.ts`, and says which tests passed. */
export function underPlainJest(
  suite: string,
  versions: string[],
  others: Files = {},
): Record<string, boolean>[] {
  const files = versions.flatMap((code, index) => [
    [`${index}/solution/demo/src/game.ts`, code],
    [`${index}/grader/suites/demo/game.test.ts`, GAME + suite],
    ...Object.entries(others).map(([file, text]) => [`${index}/${file}`, text]),
  ]);
  const rootDir = scratchFolder(Object.fromEntries(files));
  const tsconfig = path.join(checkout, 'tsconfig.json');
  const config = {
    rootDir,
    testTimeout: 2000,
    cacheDirectory: path.join(rootDir, '.cache'),
    transform: { '\\.ts$': [require.resolve('ts-jest'), { diagnostics: false, tsconfig }] },
  };
  const output = path.join(rootDir, 'results.json');
  const flags = [
    '--config',
    JSON.stringify(config),
    '--runInBand',
    '--json',
    '--outputFile',
    output,
    '--forceExit',
  ];
  spawnSync(process.execPath, [require.resolve('jest/bin/jest'), ...flags], { cwd: checkout });
  const { testResults } = JSON.parse(readFileSync(output, 'utf8'));
  return versions.map((_, index) => {
    const { assertionResults } = testResults.find(({ name }: any) =>
      name.startsWith(path.join(rootDir, `${index}`, 'grader')),
    );
    return Object.fromEntries(
      assertionResults.map(({ fullName, status }: any) => [fullName, status === 'passed']),
    );
  });
}
