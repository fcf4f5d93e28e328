import type { Check } from '../check';
import { changedTestFiles } from '../shared/own-tests/changed-files';
import type { Coverage } from './evidence';
import { requireWorkingCounters } from './known-program';

declare module '../../course/check-kind' {
  interface MarkedChecks {
    coverage: Coverage;
  }
}

export const coverage: Check<'coverage'> = {
  kind: 'coverage',
  earnsMarks: true,
  cacheKey: {
    work: ['source', 'tests'],
    runsCode: true,
    materials: ({ together, solution }) => together && solution,
  },
  async run({ materials, files, sandboxes, ownTestsSlot }) {
    const { checkCoverage } = await import('./check-coverage');
    if (changedTestFiles(materials, files).length > 0) {
      // A script that a process has counted once is not counted again, and the work could hold that program.
      await requireWorkingCounters(materials, (plain, known) =>
        checkCoverage(plain, known, sandboxes, ownTestsSlot).finally(() => ownTestsSlot.close()),
      );
    }
    return checkCoverage(materials, files, sandboxes, ownTestsSlot);
  },
};
