import { isDeepStrictEqual } from 'node:util';
import { transformSync } from 'esbuild';
import { buildHandout } from '../../src/authoring/handout/build-handout';
import { loadAssignment } from '../../src/checks/load-assignment';
import { kitFolder } from '../../src/course/course-folder';
import { openExaminer } from '../../src/runner/open-examiner';

let examiner;
beforeAll(async () => (examiner = await openExaminer({ jobs: 1 })));
afterAll(() => examiner.close());

const kit = Object.fromEntries(
  ['hangman', 'othello', 'code-crusher'].map((id) => [id, loadAssignment(kitFolder, id)]),
);

async function examplesFor(materials, files) {
  return (await examiner.examine(materials, files, { checks: ['examples'] })).evidence.examples.found;
}

/** Makes the call as a student would, from the text that they are shown, with no part of the grader. */
function tryOut(source: string, name: string, args: string) {
  const module = { exports: {} };
  new Function('module', transformSync(source, { loader: 'ts', format: 'cjs' }).code)(module);
  const given = new Function(`return [${args}]`)();
  const result = module.exports[name](...given);
  const isSquares = Array.isArray(result) && result[0]?.x !== undefined;
  const inOrder = isSquares ? result.map(({ x, y }) => `${x} ${y}`).sort() : result;
  return { result: result?.tried ? { ...result, tried: [...result.tried].sort() } : inOrder, given };
}

const cellsOf = ({ args }) => args[0].grid.flat();
const piecesOf = (example) => cellsOf(example).filter((cell) => cell !== '.').length;

test.each([
  [
    'hangman',
    'capitals-stay-hidden',
    'maskWord',
    ({ args }) => args[0].text,
    expect.stringMatching(/^"[A-Z]"$/),
  ],
  ['othello', 'missed-diagonal', 'allCaptures', piecesOf, 2],
  ['code-crusher', 'line-of-exactly-three', 'hLineAt', (example) => cellsOf(example).length, 4],
])(
  '%s, %s: %s gets the smallest example, wrong only on that code, and the same each time',
  async (id, mutant, name, sizeOf, size) => {
    const { materials } = kit[id];
    const file = `src/${id}.ts`;
    const { files } = materials.mutants.find((each) => each.name === mutant);
    const examples = await examplesFor(materials, files);
    expect(examples[0].name).toBe(name);
    expect(sizeOf(examples[0])).toEqual(size);
    for (const example of examples) {
      const args = example.args.map(({ text }) => text).join(', ');
      const right = tryOut(materials.solution[file], example.name, args);
      expect(isDeepStrictEqual(tryOut(files[file], example.name, args), right)).toBe(false);
      for (const alternative of materials.alternatives)
        expect(tryOut(alternative.files[file], example.name, args)).toEqual(right);
    }
    expect(await examplesFor(materials, files)).toEqual(examples);
  },
);

test('a handout holds no generator', () => {
  const contents = [...buildHandout(kit.othello)];
  expect(kit.othello.materials.support['grader/suites/othello/othello.examples.ts']).toContain('nearlyFull');
  expect(contents.filter(([, bytes]) => bytes.includes('nearlyFull'))).toEqual([]);
});
