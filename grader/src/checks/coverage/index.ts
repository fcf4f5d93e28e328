import { rolesOf } from '../../course/file-roles';
import type { Check } from '../check';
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
    const { isTestFile } = rolesOf(materials.shape);
    // Only a test file that the student has written in is counted.
    if (Object.keys(files).some((path) => isTestFile(path) && files[path] !== materials.starter[path])) {
      // A script that a process has counted once is not counted again, and the work could hold that program.
      await requireWorkingCounters(materials, (plain, known) =>
        checkCoverage(plain, known, sandboxes, ownTestsSlot).finally(() => ownTestsSlot.close()),
      );
    }
    return checkCoverage(materials, files, sandboxes, ownTestsSlot);
  },
};
