import fc from 'fast-check';
import { withNeeds } from '../../src/checks/all-checks';
import { doJob } from '../../src/checks/do-job';
import { checkMutants } from '../../src/checks/mutants/check-mutants';
import { loadRuntime } from '../../src/runtimes/runtime-loading';
import { sandboxPool, SandboxSlot, type SandboxPool } from '../../src/runtimes/sandboxes';
import { SubjectProcess } from '../../src/runtimes/subject-process';
import { findLayers } from '../../src/sandbox/probe';
import { materialsOf } from '../support/materials';

const source = `let total = 0;
export function add(n: number): number { total += n; return total; }
export function sign(n: number): number { return n < 0 ? -1 : n === 0 ? 0 : 1; }
export function each(list: number[], visit: (n: number) => void): void { for (const n of list) visit(n); }
export function push(list: number[]): void { list.push(list.length); }
export async function later(n: number): Promise<number> { return n * 2; }
export function halve(n: number): number { while (n > 4) n /= 2; return n; }
export function pick(list: number[]): number { return list[0]; }
export function root(n: number): number { if (n < 0) throw new Error('negative'); return Math.sqrt(n); }
`;
const changed = (name: string, find: string, replace: string) => {
  expect(source).toContain(find);
  return { name, files: { 'src/game.ts': source.replace(find, replace) } };
};
const materials = materialsOf(source, '', {
  mutants: [
    changed('total', 'total += n', 'total = n'),
    changed('zero', '? 0 : 1', '? 1 : 1'),
    changed('skips', 'of list)', 'of list.slice(1))'),
    changed('pushes', 'push(list.length)', 'push(0)'),
    changed('later', 'n * 2', 'n + 2'),
    changed('loops', 'n /= 2', 'n /= 1'),
    changed('silent', "throw new Error('negative')", 'return 0'),
  ],
  alternatives: [changed('last', 'list[0]', 'list[list.length - 1]')],
  limits: { cpuSeconds: 0.6, memoryMb: 128 },
});

let sandboxes: SandboxPool;
beforeAll(async () => void (sandboxes = sandboxPool(await findLayers())));
afterEach(() => jest.restoreAllMocks());

function hunt(bodies: readonly string[], replaying: boolean) {
  const tests = bodies.map((body, index) => `test('${index}', async () => { ${body} });`);
  const text = `import * as game from '../src/game';
    let seen = 0; const shared: number[] = []; beforeAll(() => void game.add(1));
    ${tests.join('\n')}`;
  const slot = new SandboxSlot(sandboxes, 128);
  try {
    return checkMutants(materials, { 'test/own.test.ts': text }, sandboxes, slot, replaying).hunt;
  } finally {
    sandboxes.closeGiven();
  }
}

const caughtIn = ({ mutants }: ReturnType<typeof hunt>) =>
  mutants.filter(({ caughtBy }) => caughtBy).map(({ name }) => name);

test('replaying the run on the reference changes no result, whatever tests share or leave behind', () => {
  const statement = fc.constantFrom(
    'game.add(2);',
    'expect(game.add(2)).toBeGreaterThan(2);',
    'seen += game.sign(0);',
    'expect(seen).toBe(0);',
    'expect(game.sign(-3)).toBe(1);',
    'game.each([1, 2], (n) => shared.push(game.sign(n)));',
    'expect(shared.length % 2).toBe(0);',
    'game.push(shared);',
    'expect(shared.at(-1) ?? 1).not.toBe(0);',
    'expect(await game.later(3)).toBe(6);',
    'expect(game.pick([1, 2])).toBe(1);',
    "expect(() => game.root(-1)).toThrow('negative');",
    "require('util').format(game.sign(0));",
  );
  const bodies = fc.array(fc.array(statement, { minLength: 1, maxLength: 3 }), {
    minLength: 3,
    maxLength: 7,
  });
  const caught = new Set<string>();
  fc.assert(
    fc.property(bodies, (tests) => {
      const texts = tests.map((statements) => statements.join(' '));
      const replayed = hunt(texts, true);
      expect(replayed).toEqual(hunt(texts, false));
      caughtIn(replayed).forEach((name) => caught.add(name));
    }),
    { seed: 5, numRuns: 10 },
  );
  expect(caught.size).toBeGreaterThan(3);
});

test('a mutant that loops is caught by the test that reaches the loop', () => {
  const { mutants } = hunt(['expect(game.sign(2)).toBe(1);', 'game.halve(8);'], true);
  expect(mutants.find(({ name }) => name === 'loops')?.caughtBy).toMatchObject({ titles: ['1'] });
});

test('tests are run again only on a mutant that gives them another reply', () => {
  const open = jest.spyOn(SubjectProcess.prototype, 'open');
  const testRuns = (replaying: boolean) => {
    open.mockClear();
    expect(caughtIn(hunt(['expect(game.sign(0)).toBe(0);'], replaying))).toEqual(['zero']);
    return open.mock.calls.filter(([{ runtime }]) => runtime === 'tester').length;
  };
  expect(testRuns(false)).toBe(1 + materials.alternatives.length + materials.mutants.length);
  // A slow machine may make a run too long to record, so the best of a few is taken.
  expect(Math.min(testRuns(true), testRuns(true), testRuns(true))).toBeLessThan(5);
});

test('if tests do not repeat themselves, every run is made in full', () => {
  const { replay } = SubjectProcess.prototype;
  const spoilt = jest.spyOn(SubjectProcess.prototype, 'replay').mockImplementation(function (turns) {
    const isTests = turns[0][0].startsWith('{"do"');
    return { ...replay.call(this, turns), ...(isTests && { answer: 'something else' }) };
  });
  const bodies = ['expect(game.sign(0)).toBe(0);', 'expect(await game.later(3)).toBe(6);'];
  for (let tries = 0; tries < 5 && spoilt.mock.calls.length === 0; tries++)
    expect(caughtIn(hunt(bodies, true))).toEqual(['zero', 'later']);
  expect(spoilt).toHaveBeenCalled();
});

test("mutants are cached by the tests alone, so they are tried where none of the student's source has been", async () => {
  const open = jest.spyOn(SubjectProcess.prototype, 'open');
  const files = {
    'src/game.ts': `${source}export const onlyInMySource = 1;\n`,
    'test/own.test.ts': "import { sign } from '../src/game'; test('zero', () => expect(sign(0)).toBe(0));",
  };
  const checks = withNeeds(['coverage', 'mutants']);
  await doJob(materials, { kind: 'examine', files, checks, assertions: true }, sandboxes);
  const touched = new Set<unknown>();
  const afterSource = open.mock.calls.flatMap(([{ modules, settings }], index) => {
    if (modules.some(({ text }) => text.includes('onlyInMySource'))) touched.add(open.mock.contexts[index]);
    return settings?.remote ? [touched.has(open.mock.contexts[index])] : [];
  });
  expect(touched.size).toBeGreaterThan(0);
  expect(new Set(afterSource)).toEqual(new Set([false]));
});

test('later sandboxes use the code that an unused one compiled, and never that of a used one', async () => {
  const layers = await findLayers();
  const load = (isFresh: boolean) => {
    const sandbox = new SubjectProcess(layers, 96);
    try {
      return loadRuntime(sandbox, 'subject', 'this test', isFresh);
    } finally {
      sandbox.close();
    }
  };
  expect([false, false, false, true, false].map(load)).toEqual([false, false, false, true, true]);
});
