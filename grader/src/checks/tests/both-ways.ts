import type { Files } from '../../basics/files';
import type { Materials } from '../../course/assignment';
import type { SandboxPool } from '../../runtimes/sandboxes';
import type { CheckResult, Examination } from '../check';
import { hitWallClock, type TestResult } from '../evidence';
import type { Job, Plan, Surveyed } from '../job';
import { explainFailures } from '../shared/slips/explain-failures';
import { checkTests, surveyTests } from './check-tests';

/** In the order of the files' names, whichever way each ran. */
function inOrder(tests: readonly TestResult[]): TestResult[] {
  return tests.toSorted((a, b) => Number(a.file > b.file) - Number(a.file < b.file));
}

/** Surveys the suites that run apart, and then those that run together. */
export async function surveyBothWays(
  materials: Materials,
  sandboxes: SandboxPool,
  { careful = false, uncontained = false }: Job,
): Promise<{ survey: Surveyed; uncertain: boolean }> {
  const apart = await surveyTests(materials, sandboxes, careful);
  if (materials.together === undefined) return { survey: apart, uncertain: hitWallClock(apart.tests) };
  const { surveyTogether } = await import('./together/check-together');
  const { tests, faults, allowances, timed } = await surveyTogether(materials, uncontained);
  return {
    survey: {
      ...apart,
      tests: inOrder([...apart.tests, ...tests]),
      faults: [...apart.faults, ...faults],
      allowances,
    },
    uncertain: hitWallClock(apart.tests) || (timed && !careful),
  };
}

async function checkApart(examination: Examination, plan: Plan): Promise<readonly TestResult[]> {
  const { materials, files, evidence, sandboxes, assertions, careful } = examination;
  const run = (work: Files, chosen: Plan['tests']): Promise<TestResult[]> =>
    checkTests(materials, work, { ...plan, tests: chosen }, sandboxes, { assertions, careful });
  const tests = plan.tests.filter(({ file }) => !materials.together?.includes(file));
  const attempt = {
    materials,
    files,
    syntax: evidence.syntax,
    exportNames: Object.values(plan.exports).flat(),
  };
  const results = await run(files, tests);
  // Without assertions the code is the author's, and nobody reads an explanation.
  return assertions ? explainFailures(results, attempt, run) : results;
}

/** Together, the clock is real, so a failure that it could have caused stands only after a run alone. */
export async function checkBothWays(examination: Examination): Promise<CheckResult<readonly TestResult[]>> {
  const { materials, files, careful } = examination;
  const plan = examination.plan as Plan;
  const apart = await checkApart(examination, plan);
  if (materials.together === undefined) return { evidence: apart, uncertain: hitWallClock(apart) };
  const { checkTogether } = await import('./together/check-together');
  const { tests, timed } = await checkTogether(materials, files, plan, examination);
  return {
    evidence: inOrder([...apart, ...tests]),
    uncertain: hitWallClock(apart) || (timed && !careful),
    unsteady: timed,
  };
}
