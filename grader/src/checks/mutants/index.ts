import { z } from 'zod';
import { filesWhere } from '../../basics/files';
import { rolesOf } from '../../course/file-roles';
import { selectsMutant } from '../../course/scheme';
import type { Check } from '../check';
import type { MutantHunt } from './evidence';

declare module '../../course/check-kind' {
  interface MarkedChecks {
    mutants: MutantHunt;
  }
  interface CheckSettings {
    /** Only marking reads this, so it is in no cache key. */
    readonly freeInvalidTests?: number;
  }
}

export const mutants: Check<'mutants'> = {
  kind: 'mutants',
  earnsMarks: true,
  settings: {
    freeInvalidTests: z
      .int()
      .min(0)
      .optional()
      .describe(
        "How many of a student's tests may fail on a correct solution at no cost. Each further one cancels a caught mutant. By default, all are free.",
      ),
  },
  read({ scheme, materials, rowFault }) {
    const idle = scheme.find(
      (row) => row.kind === 'mutants' && !materials.mutants.some(({ name }) => selectsMutant(row, name)),
    );
    if (idle === undefined) return undefined;
    const what =
      idle.select === undefined ? 'there is no mutant' : `no mutant's name starts with "${idle.select}"`;
    throw rowFault(
      idle,
      `${what}. Add one under grader/suites/${materials.id}/mutants/, or change this row.`,
    );
  },
  cacheKey: {
    work: ['tests'],
    runsCode: true,
    materials: (materials) => [
      filesWhere(materials.solution, rolesOf(materials.shape).isProgram),
      materials.mutants.map(({ name, files }) => [name, files]),
      materials.alternatives,
    ],
  },
  async run({ materials, files, sandboxes, ownTestsSlot }) {
    const { checkMutants } = await import('./check-mutants');
    const { hunt, uncertain } = checkMutants(materials, files, sandboxes, ownTestsSlot);
    return { evidence: hunt, uncertain };
  },
};
