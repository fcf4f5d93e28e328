import { withMarking } from '../../src/authoring/marking-section';
import { loadAssignment } from '../../src/checks/load-assignment';
import { markEvidence } from '../../src/marking/mark-student';
import { materialsOf, useExaminer } from '../support/materials';
import { scratchFolder } from '../support/scratch';

const { examine } = useExaminer();
const IMPORT = `import * as game from '../src/game';\n`;

const source = `export const sign = (n: number): number => (n < 0 ? -1 : n === 0 ? 0 : 1);
export const pair = (n: number): number[] => [n, n];
export const total = (list: number[]): number => list.reduce((sum, n) => sum + n, 0);
export class Counter {
  constructor(private count = 0) {}
  add(): void { this.count++; }
  isOdd(): boolean { return this.count % 2 === 1; }
}
`;
const publicTests = `${IMPORT}
test('negative', () => { const result = game.sign(-5); expect(result).toBe(-1); });
test('pairs', () => { expect(game.pair(2).length).toBe(2); expect(game.pair(0)).toEqual([0, 0]); });
test.each([[3, 1], [4, 1]])('sign of %i', (n, sign) => expect(game.sign(n)).toBe(sign));
test('counts', () => { const counter = new game.Counter(); counter.add(); expect(counter.isOdd()).toBe(true); });
`;
const mutant = (name: string, find: string, replace: string) => ({
  name,
  files: { 'src/game.ts': source.replace(find, replace) },
});
const materials = materialsOf(source, `test('total', () => expect(game.total([1, 2])).toBe(3));`, {
  starter: { 'src/game.ts': 'export {};', 'test/public.test.ts': publicTests },
  mutants: [mutant('negative', '-1', '-2'), mutant('zero', '? 0 : 1', '? 1 : 1')],
});
const work = (tests: string) => ({ 'src/game.ts': source, 'test/own.test.ts': IMPORT + tests });

function assignmentWith(settings = '') {
  const course = scratchFolder({
    'specs/demo/assignment.yaml': `title: Demo\n${settings}`,
    'specs/demo/scheme.csv': 'id,title,kind,marks\nall,Works,tests,90\ncaught,Caught,mutants,10\n',
    'starter/demo/src/game.ts': 'export {};',
    'solution/demo/src/game.ts': source,
    'grader/suites/demo/mutants/zero/src/game.ts': source.replace('? 0 : 1', '? 1 : 1'),
    ...materials.suites,
  });
  return loadAssignment(course, 'demo');
}
const markOf = async (files, settings = '') =>
  markEvidence(assignmentWith(settings), await examine(materials, files, { checks: ['tests', 'mutants'] }));

describe('public tests', () => {
  const both = (tests: string) => examine(materials, work(tests), { checks: ['coverage', 'mutants'] });

  test('earn nothing, however they are disguised', async () => {
    const { coverage, mutants } = await both(`import { sign as direction } from '../src/game';
      ${publicTests.replace(IMPORT, '').replace(/\('(?=\w)/g, "('my ")}
      describe('mine', () => {
        const unrelated = game.pair(77);
        beforeEach(() => game.pair(78));
        it("renamed", async function () { /* mine */ const answer: number = direction(-5.0); expect(answer).toEqual(-1) });
        test('inlined', () => expect(game.sign(-2 - 3)).toStrictEqual(-1));
        test('padded', () => { console.log('hi'); expect(true).toBe(true); String(1); expect(game.sign(-5)).toBe(-1); });
        test('split', () => expect(game.pair(0)).toEqual([0, 0]));
        test('reordered', () => { expect(game.pair(0)).toEqual([0, 0]); expect(game.pair(2).length).toBe(2); });
        test('merged', () => { expect(game.sign(3)).toBe(1); expect(game.sign(-5)).toBe(-1); });
        test('with a helper', () => { const check = (n, s) => expect(game.sign(n)).toBe(s); check(-5, -1); });
        for (const n of [3, 4]) test('unrolled', () => expect(game.sign(n)).toBe(1));
      });`);
    expect(coverage!.tests.filter(({ given }) => !given).map(({ titles }) => titles)).toEqual([]);
    expect(coverage!.tests.filter(({ verdict }) => verdict.kind !== 'passed')).toEqual([]);
    expect(coverage!.statements.covered).toBe(0);
    expect(mutants).toEqual({
      validTests: 0,
      invalidTests: [],
      mutants: [{ name: 'negative' }, { name: 'zero' }],
    });
  });

  test("are not confused with a student's own, which may look just like them", async () => {
    const { coverage, mutants } = await both(`
      test('negative', () => { const result = game.sign(-6); expect(result).toBe(-1); });
      test.each([[3, 1], [0, 0]])('row %i', (n, sign) => expect(game.sign(n)).toBe(sign));
      for (const n of [9]) test('loop', () => expect(game.sign(n)).toBe(1));
      test('stronger', () => expect(game.pair(2)).toEqual([2, 2]));
      test('another part', () => expect(game.pair(2)[1]).toBe(2));
      test('longer', () => { const c = new game.Counter(); c.add(); c.add(); c.add(); expect(c.isOdd()).toBe(true); });
      const fixture = new game.Counter(8);
      test('fixture', () => { fixture.add(); expect(fixture.isOdd()).toBe(true); });`);
    const own = coverage!.tests.filter(({ given }) => !given).map(({ titles }) => titles[0]);
    expect(own).toEqual(['negative', 'row 0', 'loop', 'stronger', 'another part', 'longer', 'fixture']);
    expect(mutants!.validTests).toBe(own.length);
    expect(mutants!.mutants.map(({ caughtBy }) => caughtBy?.titles)).toEqual([['negative'], ['row 0']]);
  });
});

describe('tests that guess', () => {
  const checksum = 'const checksum = () => [-1, 0, 1].reduce((sum, n) => sum * 3 + game.sign(n) + 2, 0);\n';
  const spread = (size: number, assertion: string) =>
    checksum +
    Array.from({ length: size }, (_, k) => `test('${k}', () => ${assertion.replace('K', `${k}`)});`).join(
      '\n',
    );
  const flag = [expect.stringContaining('may be guessing')];

  test.each([
    ['61 values', spread(61, 'expect(checksum() % 61).toBe(K)')],
    ['5 values, by a comparison', spread(5, 'expect(checksum() % 5 === K).toBe(true)')],
    ['2 values', spread(2, 'expect(checksum() % 2).toBe(K)')],
  ])('a checksum of %s are flagged, in the notes and for attention', async (_name, tests) => {
    expect(await markOf(work(tests))).toMatchObject({ mark: 100, notes: flag, attention: flag });
  });

  test('have their price stated in the spec, if the course sets one', () => {
    expect(
      withMarking('<!-- generated:marking -->\n<!-- /generated -->', assignmentWith('freeInvalidTests: 3')),
    ).toContain('Up to 3 of your tests may fail');
    expect(withMarking('<!-- generated:marking -->\n<!-- /generated -->', assignmentWith())).not.toContain(
      'of your tests may fail',
    );
  });

  test('are not suspected for a wrong row or two in a table', async () => {
    const table = `test.each([[-1, -1], [0, 0], [7, 7], [8, 8], [9, 1]])('%i', (n, sign) => expect(game.sign(n)).toBe(sign));`;
    expect(await markOf(work(table))).toMatchObject({ mark: 100, notes: [], attention: [] });
  });

  test('cost a caught mutant each, past the number that the course leaves free', async () => {
    const tests = ['tests', 'mutants'] as const;
    const evidence = await examine(materials, work(spread(5, 'expect(checksum() % 5).toBe(K)')), {
      checks: tests,
    });
    const marks = [4, 3, 0].map((free) =>
      markEvidence(assignmentWith(`freeInvalidTests: ${free}`), evidence),
    );
    expect(marks.map(({ mark }) => mark)).toEqual([100, 95, 90]);
    expect(marks[1].criteria[1].working[0]).toContain('less 1 for 4 tests failing on a correct solution');
  });
});

describe('time that is bought', () => {
  const flag = [expect.stringContaining('buy time')];
  const padded = (body: string) => ({
    'src/game.ts': source.replace(
      /export const total.*/,
      `export function total(list: any): number { ${body} return 3; }`,
    ),
  });

  test('with a large argument is flagged, in the notes and for attention', async () => {
    expect(await markOf(padded(`list.push('x'.repeat(4e6));`))).toMatchObject({
      notes: flag,
      attention: flag,
    });
  });

  test('is not suspected where the solution needs as much', async () => {
    const large = materialsOf(
      `export const text = (): string => 'x'.repeat(2e6);`,
      `test('long', () => expect(game.text().length).toBe(2e6));`,
    );
    expect((await examine(large, large.solution)).tests).toEqual([
      { file: 'game.test.ts', titles: ['long'], verdict: { kind: 'passed' } },
    ]);
  });
});
