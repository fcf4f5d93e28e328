import { filesWhere, type Files } from '../../basics/files';
import { rolesOf } from '../../course/file-roles';
import type { Check } from '../check';
import { hitWallClock, type TestResult } from '../evidence';
import type { Plan } from '../job';

declare module '../../course/check-kind' {
  interface MarkedChecks {
    /** Every hidden test, in the suites' order, whatever the submission let run. */
    tests: readonly TestResult[];
  }
}

export const tests: Check<'tests'> = {
  kind: 'tests',
  earnsMarks: true,
  runsWithoutRow: () => true,
  needsPlan: true,
  cacheKey: {
    work: ['source'],
    runsCode: true,
    materials: ({ shape, solution, suites, support }) => [
      filesWhere(solution, rolesOf(shape).isProgram),
      suites,
      support,
    ],
  },
  async run({ materials, files, evidence: { syntax }, plan, sandboxes, assertions, careful }) {
    const { checkTests } = await import('./check-tests');
    const { explainFailures } = await import('../shared/slips/explain-failures');
    const whole = plan as Plan;
    const run = (work: Files, chosen: Plan['tests']): Promise<TestResult[]> =>
      checkTests(materials, work, { ...whole, tests: chosen }, sandboxes, { assertions, careful });
    const attempt = { materials, files, syntax, exportNames: Object.values(whole.exports).flat() };
    const evidence = await explainFailures(await run(files, whole.tests), attempt, run);
    return { evidence, uncertain: hitWallClock(evidence) };
  },
};
