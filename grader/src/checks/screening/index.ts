import { listOf } from '../../basics/words';
import type { Check } from '../check';
import type { Finding } from '../evidence';

declare module '../../course/check-kind' {
  interface UnmarkedChecks {
    /** Code that looks like a known way to forge the results of the suites that run together. */
    screening: readonly Finding[];
  }
}

export const screening: Check<'screening'> = {
  kind: 'screening',
  earnsMarks: false,
  runsWithoutRow: ({ together }) => together !== undefined,
  cacheKey: {
    work: ['source'],
    runsCode: false,
    materials: ({ solution, together }) => together && solution,
  },
  async run({ materials, files }) {
    const { screen } = await import('./screen');
    return { evidence: screen(materials, files) };
  },
  async settingFaults({ together, checks }) {
    if (together === undefined) return [];
    const kinds = checks.filter((kind) => kind === 'coverage' || kind === 'mutants');
    if (kinds.length === 0) return [];
    return [
      `"together" cannot be used with a scheme that marks ${listOf(kinds)}. Students' own tests are marked without ` +
        'a server, a DOM or child processes, so tests like the suites under "together" would earn nothing. ' +
        'Mark their tests in a manual row, or in an assignment of its own.',
    ];
  },
};
