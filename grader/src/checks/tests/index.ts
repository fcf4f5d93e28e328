import { filesWhere } from '../../basics/files';
import { rolesOf } from '../../course/file-roles';
import type { Check } from '../check';
import type { TestResult } from '../evidence';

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
  async run(examination) {
    const { checkBothWays } = await import('./both-ways');
    return checkBothWays(examination);
  },
};
