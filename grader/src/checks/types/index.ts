import type { Check } from '../check';
import type { Findings } from '../evidence';

declare module '../../course/check-kind' {
  interface MarkedChecks {
    types: Findings;
  }
  interface CheckSettings {
    /** Set by a student's own `check`, whose results earn nothing. */
    readonly typesSoon?: true;
  }
}

export const types: Check<'types'> = {
  kind: 'types',
  earnsMarks: true,
  cacheKey: { work: ['source', 'tests'], runsCode: false },
  async run({ materials, files }) {
    const { checkTypes, checkTypesSoon } = await import('./check-types');
    return { evidence: (materials.typesSoon ? checkTypesSoon : checkTypes)(materials, files) };
  },
};
