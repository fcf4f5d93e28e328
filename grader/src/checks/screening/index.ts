import { listOf } from '../../basics/words';
import { rolesOf } from '../../course/file-roles';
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
  async settingFaults(materials) {
    const { together, checks, solution, mutants, shape } = materials;
    if (together === undefined) return [];
    const kinds = checks.filter((kind) => kind === 'coverage' || kind === 'mutants');
    if (kinds.length === 0) return [];
    const { outOfReachApart } = await import('../shared/own-tests/out-of-reach');
    const excused = outOfReachApart(materials);
    const lead = "Students' own tests are marked without a server, a DOM or child processes";
    if (Object.keys(solution).every((file) => excused.has(file) || !rolesOf(shape).isSource(file))) {
      return [
        `${lead}, and only the suites under "together" import the source. So ${listOf(kinds)} could earn nothing. ` +
          'Mark their tests in a manual row.',
      ];
    }
    return (kinds.includes('mutants') ? mutants : [])
      .filter(({ files }) => Object.keys(files).every((file) => excused.has(file)))
      .map(
        ({ name }) =>
          `${lead}, and the mutant ${name} is in code that only the suites under "together" import. Remove it.`,
      );
  },
};
