import type { Check } from '../check';
import type { Findings } from '../evidence';

declare module '../../course/check-kind' {
  interface MarkedChecks {
    types: Findings;
  }
}

export const types: Check<'types'> = {
  kind: 'types',
  earnsMarks: true,
  cacheKey: { work: ['source', 'tests'], runsCode: false },
  async run({ materials, files }) {
    const { checkTypes } = await import('./check-types');
    return { evidence: checkTypes(materials, files) };
  },
};
