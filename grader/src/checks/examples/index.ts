import type { Check } from '../check';
import type { Plan } from '../job';
import type { Examples } from './evidence';
import { generatorFiles } from './generator-files';

declare module '../../course/check-kind' {
  interface UnmarkedChecks {
    examples: Examples;
  }
  interface CheckSettings {
    /** Set under `feedback: examples`. */
    readonly examples?: true;
  }
}

export const examples: Check<'examples'> = {
  kind: 'examples',
  earnsMarks: false,
  read({ settings, materials }) {
    if (settings.value.feedback !== 'examples') return undefined;
    if (generatorFiles(materials).length > 0) return { examples: true };
    const { id } = materials;
    throw settings.fault(
      ['feedback'],
      `examples need generators. Write them in grader/suites/${id}/${id}.examples.ts, or choose another level.`,
    );
  },
  runsWithoutRow: (materials) => materials.examples === true,
  needs: ['tests'],
  needsPlan: true,
  // The key of the tests holds the solution and the generators.
  cacheKey: { work: ['source'], runsCode: true, materials: ({ alternatives }) => alternatives },
  blank: { found: [] },
  hasWork: ({ tests = [] }) => tests.some(({ verdict }) => verdict.kind !== 'passed'),
  async run({ materials, files, plan, sandboxes }) {
    const { findExamples } = await import('./find-examples');
    return { evidence: await findExamples(materials, files, plan as Plan, sandboxes) };
  },
};
