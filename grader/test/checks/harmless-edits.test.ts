import type { Assignment } from '../../src/course/assignment';
import { automaticMarks } from '../../src/marking/automatic';
import { seededRandom, seedFrom } from '../../src/runtimes/seeded-random';
import { useExaminer } from '../support/materials';
import { harmlesslyEdited } from './harmless-edits';
import { type Program, programs, SEEDS } from './programs';

const { examine } = useExaminer();
const READ_ONLY = ['types', 'lint', 'structure'];

/** Running code is slow, so an ordinary run marks these in full, and only reads the others. */
const MARKED_IN_FULL = ['hangman', 'sample-05-syntax-error'];

function readOnly(assignment: Assignment): Assignment {
  const { scheme, policy, materials } = assignment;
  return {
    ...assignment,
    scheme: scheme.filter(({ kind }) => READ_ONLY.includes(kind)),
    policy: { ...policy, qualifyAt: 0 },
    materials: { ...materials, checks: materials.checks.filter((kind) => READ_ONLY.includes(kind)) },
  };
}

async function marksOf(assignment: Assignment, files: Program['files']): Promise<object> {
  const evidence = await examine(assignment.materials, files);
  const steps = assignment.scheme
    .filter(({ kind }) => kind !== 'manual')
    .map((criterion) => [criterion.id, automaticMarks(criterion, assignment, evidence).step]);
  return { ...Object.fromEntries(steps), rules: evidence.structure?.map(({ met }) => met) };
}

test.each(programs)('harmless edits change no mark of $name', async ({ name, assignment, files }) => {
  const marked = SEEDS > 1 || MARKED_IN_FULL.includes(name) ? assignment : readOnly(assignment);
  const before = await marksOf(marked, files);
  for (let seed = 0; seed < SEEDS; seed++) {
    const random = seededRandom(seedFrom(`${name} ${seed}`));
    const edited = Object.entries(files).map(([file, text]) => [file, harmlesslyEdited(text, random)]);
    expect(Object.fromEntries(edited)).not.toEqual(files);
    expect(await marksOf(marked, Object.fromEntries(edited))).toEqual(before);
  }
});
