import { z } from 'zod';
import { flag } from '../../course/settings';
import type { Check } from '../check';
import type { Findings } from '../evidence';

declare module '../../course/check-kind' {
  interface MarkedChecks {
    lint: Findings;
  }
  interface CheckSettings {
    /** ESLint rules laid over the coding standard or, with `replace`, used in its place. */
    readonly lint: { readonly replace: boolean; readonly rules: Readonly<Record<string, unknown>> };
  }
}

export const lint: Check<'lint'> = {
  kind: 'lint',
  earnsMarks: true,
  settings: {
    lint: z
      .strictObject({ replace: flag.default(false), rules: z.record(z.string(), z.unknown()).default({}) })
      .prefault({})
      .describe('ESLint rules laid over the coding standard or, with replace, used in its place.'),
  },
  cacheKey: { work: ['source', 'tests'], runsCode: false, materials: (materials) => materials.lint },
  async run({ materials, files }) {
    const { checkLint } = await import('./check-lint');
    return { evidence: checkLint(materials, files) };
  },
  async settingFaults(materials) {
    const { ruleFaults } = await import('./rule-faults');
    return ruleFaults(materials.lint);
  },
};
