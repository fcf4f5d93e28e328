import type { Check } from '../check';
import type { Plan } from '../job';
import { tests } from '../tests';

declare module '../../course/check-kind' {
  interface UnmarkedChecks {
    firstFailure: { readonly fails: boolean };
  }
}

/** Whether any hidden test fails, found as cheaply as can be. It is for the author's own code, and no scheme calls for it. */
export const firstFailure: Check<'firstFailure'> = {
  kind: 'firstFailure',
  earnsMarks: false,
  needsPlan: true,
  cacheKey: tests.cacheKey,
  async run({ materials, files, plan, sandboxes, careful }) {
    const { findFailure } = await import('./find-failure');
    const failure = await findFailure(materials, files, plan as Plan, sandboxes, careful);
    return { evidence: { fails: failure !== undefined }, uncertain: failure === 'wall-clock' };
  },
};
