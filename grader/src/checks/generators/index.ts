import type { Check } from '../check';
import type { Plan } from '../job';

declare module '../../course/check-kind' {
  interface UnmarkedChecks {
    /** What is wrong with the generators of examples, each as `where: what is wrong. What to do.` */
    generators: readonly string[];
  }
}

/** Tries the generators of examples on the solution and the alternatives. Only `verify` calls for it. */
export const generators: Check<'generators'> = {
  kind: 'generators',
  earnsMarks: false,
  needsPlan: true,
  cacheKey: {
    work: [],
    runsCode: true,
    materials: ({ solution, support, alternatives, examples }) => [solution, support, alternatives, examples],
  },
  async run({ materials, plan, sandboxes }) {
    const { generatorFaults } = await import('./generator-faults');
    return { evidence: await generatorFaults(materials, plan as Plan, sandboxes) };
  },
};
