import type { Check } from '../check';
import { hitWallClock } from '../evidence';
import type { Coverage } from './evidence';

declare module '../../course/check-kind' {
  interface MarkedChecks {
    coverage: Coverage;
  }
}

export const coverage: Check<'coverage'> = {
  kind: 'coverage',
  earnsMarks: true,
  cacheKey: { work: ['source', 'tests'], runsCode: true },
  async run({ materials, files, sandboxes, ownTestsSlot }) {
    const { checkCoverage } = await import('./check-coverage');
    const evidence = await checkCoverage(materials, files, sandboxes, ownTestsSlot);
    return { evidence, uncertain: hitWallClock(evidence.tests) };
  },
};
