import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { verify } from '../../src/app';
import { changesOf, sampleOf } from '../../src/authoring/mutate/changes';
import { mutate } from '../../src/authoring/mutate/mutate';
import { mutationLines } from '../../src/authoring/mutate/mutation';
import { patchFor, saveMutants } from '../../src/authoring/mutate/save-mutants';
import { loadAssignment } from '../../src/checks/load-assignment';
import { withEdit } from '../../src/checks/shared/edits/small-edits';
import { kitFolder } from '../../src/course/course-folder';
import { openExaminer } from '../../src/runner/open-examiner';
import { schemeFile, schemeHeader, solution, tinyCourse } from '../course/tiny-course';

const SOLUTION = 'solution/sums/src/sums.ts';
const capped = solution.replace('return a + b;', 'if (a > 99) return 99;\n  return a + b;');
const cappedSums = (files = {}) => loadAssignment(tinyCourse({ [SOLUTION]: capped, ...files }), 'sums');
const ALL = { sample: 'all', seed: 1 } as const;

let examiner;
beforeAll(async () => (examiner = await openExaminer({ jobs: 1 })));
afterAll(() => examiner.close());

test('the changes that are listed are just those that a whole run of the suites passes', async () => {
  const sums = cappedSums();
  const passing = [];
  for (const { name, file, edit } of changesOf(sums)) {
    const { evidence } = await examiner.examine(
      sums.materials,
      { [file]: withEdit(capped, edit) },
      { checks: ['tests'] },
    );
    if (evidence.tests.every(({ verdict }) => verdict.kind === 'passed')) passing.push(name);
  }
  const mutation = await mutate(examiner, sums, ALL);
  expect(mutation.unnoticed.map(({ name }) => name)).toEqual(passing);
  expect(passing.length).toBeLessThan(mutation.tried);
  expect(mutationLines('sums', mutation).join('\n')).toMatch(
    /sums\.ts:2 {2}add-\w{6}\n {4}- if \(a > 99\) return 99;\n {4}\+ if \(a >= 99\) return 99;/,
  );
});

test('a sample states its size and seed, and the seed decides it', async () => {
  const mutation = await mutate(examiner, cappedSums(), { sample: 3, seed: 7 });
  expect(mutationLines('sums', mutation).join('\n')).toMatch(
    /of 3 small changes.*\nThose were drawn from \d+, with seed 7/,
  );
  const changes = changesOf(loadAssignment(kitFolder, 'hangman'));
  expect(sampleOf(changes, 10, 1)).toEqual(sampleOf([...changes].reverse(), 10, 1).reverse());
  expect(sampleOf(changes, 10, 1)).not.toEqual(sampleOf(changes, 10, 2));
});

test('nothing is tried on a solution that fails', async () => {
  expect(await mutate(examiner, cappedSums({ [SOLUTION]: capped.replace('+', '-') }), ALL)).toBeUndefined();
});

test("every change to Othello's solution has a patch that makes just that change", () => {
  const othello = loadAssignment(kitFolder, 'othello');
  const changes = changesOf(othello);
  expect(new Set(changes.map(({ name }) => name)).size).toBeGreaterThan(200);
  for (const change of changes) {
    const text = othello.materials.solution[change.file];
    const { find, replace } = patchFor(text, change);
    expect(text.split(find).join(replace)).toBe(withEdit(text, change.edit));
  }
});

test("a change in a variant's block has its line on disk, and is saved for that variant alone", () => {
  const course = tinyCourse({
    [schemeFile]: `${schemeHeader}add,Adds,tests,60,,add\nshout,Shouts,tests,40,,shout\ncap,Cap,manual,5,,,,cap\n`,
    [SOLUTION]: capped.replace(/ {2}if.*\n/, '// playmark:if cap\n$&// playmark:end\n'),
  });
  const [off, on] = [[], ['cap']].map((variants) => () => loadAssignment(course, 'sums', { variants }));
  const [change] = changesOf(on());
  expect([change.line, changesOf(off())[0].line]).toEqual([3, 5]);
  saveMutants([off(), on()], [change.name]);
  expect([off().materials.mutants, on().materials.mutants]).toMatchObject([[], [{ name: change.name }]]);
});

test('verify saves a chosen change as a mutant, asks for a test that it fails, and never overwrites one', async () => {
  const sums = cappedSums();
  const course = sums.materials.root;
  const { name } = changesOf(sums).find(({ edit }) => edit.after === '>=');
  const patch = `grader/suites/sums/mutants/${name}/patch.yaml`;
  await expect(verify({ course, assignment: 'sums', save: [name, 'add-0'] })).rejects.toThrow(
    'No change to sums is called "add-0"',
  );
  expect(existsSync(path.join(course, patch))).toBe(false);

  const { saved, assignments } = await verify({
    course,
    assignment: 'sums',
    save: name,
    mutate: true,
    sample: 2,
    jobs: 1,
  });
  expect(saved).toEqual([patch]);
  expect(readFileSync(path.join(course, patch), 'utf8')).toContain('a >= 99');
  expect(assignments[0].faults).toContainEqual(expect.stringContaining(`${name}: this mutant survives`));
  expect(assignments[0].mutation.tried).toBe(2);
  await expect(verify({ course, assignment: 'sums', save: name })).rejects.toThrow('is there already');
});

test.each([
  [{ sample: 5 }, 'Add --mutate'],
  [{ mutate: true, sample: 0 }, 'sample must be a whole number from 1 up'],
  [{ save: 'add-123456' }, 'name its assignment'],
])('verify refuses %j', (options, message) => expect(verify(options)).rejects.toThrow(message));
