import type { Evidence } from '../../../src/checks/evidence';
import type { Assignment } from '../../../src/course/assignment';
import type { Submission } from '../../../src/intake/submission';
import { markEvidence, unmarked } from '../../../src/marking/mark-student';
import type { StudentResult } from '../../../src/store/class-result';

const titles = [
  ['area', 'wide'],
  ['area', 'tall'],
  ['squares', 'small'],
  ['squares', 'large'],
];

/** Evidence for the Tiles assignment, from a pattern such as `1101` of the tests that passed. */
export function evidenceOf(passes: string, message = 'Wrong.'): Evidence {
  const failed = { kind: 'failed', cause: 'threw', message, at: { file: 'src/game.ts', line: 2 } } as const;
  return {
    syntax: [],
    tests: titles.map((own, index) => ({
      file: 'tiles.test.ts',
      titles: own,
      verdict: passes[index] === '1' ? { kind: 'passed' } : failed,
    })),
  };
}

export function resultOf(
  assignment: Assignment,
  { id, name, aliases, state, notes }: Submission,
  evidence: Evidence,
): StudentResult {
  const common = { id, name, aliases, remarks: notes, fingerprints: { work: '', suites: '', settings: '' } };
  return state === 'received'
    ? { ...common, evidence, mark: markEvidence(assignment, evidence) }
    : { ...common, mark: unmarked(state) };
}
