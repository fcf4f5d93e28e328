import { flag } from '../../course/settings';
import type { Check } from '../check';
import type { Plan } from '../job';
import type { Diagnosis } from './evidence';

declare module '../../course/check-kind' {
  interface UnmarkedChecks {
    diagnosis: Diagnosis;
  }
  interface CheckSettings {
    /** Whether failures are traced to their causes. */
    readonly diagnosis?: boolean;
  }
}

export const diagnosis: Check<'diagnosis'> = {
  kind: 'diagnosis',
  earnsMarks: false,
  settings: {
    diagnosis: flag
      .default(true)
      .describe("Whether a student's failures are traced to their causes. It never changes a mark."),
  },
  runsWithoutRow: (materials) => materials.diagnosis !== false,
  needs: ['tests'],
  needsPlan: true,
  cacheKey: { work: ['source'], runsCode: true },
  blank: { causes: [], calls: {} },
  hasWork: ({ tests = [] }) => tests.some(({ verdict }) => verdict.kind !== 'passed'),
  async run({ materials, files, evidence, plan, sandboxes }) {
    const { diagnose } = await import('./diagnose');
    return { evidence: await diagnose(materials, files, evidence, plan as Plan, sandboxes) };
  },
};
