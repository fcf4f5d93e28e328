import type { Check } from '../check';
import type { Plan } from '../job';
import { tests } from '../tests';

declare module '../../course/check-kind' {
  interface UnmarkedChecks {
    /** `catcher` is a suite in which an `expect` would have failed. There is none unless every test ran to its end. */
    unasserted: { readonly catcher?: string };
  }
}

/** A quick run of the hidden suites with no assertions and no sandbox. It is for the author's own code, and only `verify` calls for it. */
export const unasserted: Check<'unasserted'> = {
  kind: 'unasserted',
  earnsMarks: false,
  needsPlan: true,
  cacheKey: tests.cacheKey,
  async run({ materials, files, plan, sandboxes, careful }) {
    // The code has ended one worker already.
    if (careful) return { evidence: {} };
    const { findCatcher } = await import('./find-catcher');
    return { evidence: { catcher: await findCatcher(materials, files, plan as Plan, sandboxes) } };
  },
};
