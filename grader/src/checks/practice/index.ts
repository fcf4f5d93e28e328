import type { Check } from '../check';
import type { Practice, PracticeSettings } from './evidence';

declare module '../../course/check-kind' {
  interface UnmarkedChecks {
    practice: Practice;
  }
  interface CheckSettings {
    /** Only a student's `check` sets this. */
    readonly practice?: PracticeSettings;
  }
}

/** What a student's `check` adds to the tests. It runs them again, so that it cannot change a verdict or the coverage. */
export const practice: Check<'practice'> = {
  kind: 'practice',
  earnsMarks: false,
  needs: ['coverage'],
  cacheKey: { work: ['source', 'tests'], runsCode: true, materials: (materials) => materials.practice },
  async run(examination) {
    const { PassingTests } = await import('./passing-tests');
    const tests = new PassingTests(examination);
    const { mutate } = examination.materials.practice ?? {};
    const { watchTests } = await import('./watch-tests');
    const { mutateOwnCode } = await import('./own-mutants');
    const evidence = mutate
      ? { breaches: [], assumptions: [], printed: [], mutation: mutateOwnCode(tests, mutate.only) }
      : watchTests(tests);
    return { evidence, uncertain: tests.uncertain };
  },
};
