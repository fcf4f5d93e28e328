import { runInThisContext } from 'node:vm';
import { transformSync } from 'esbuild';
import { createInstrumenter } from 'istanbul-lib-instrument';
import { materialsOf, useExaminer } from '../support/materials';
import { randomProgram } from './random-program';

const { examine } = useExaminer();
const materials = materialsOf('', '', { starter: {}, limits: { cpuSeconds: 20, memoryMb: 512 } });
const coverageOf = async (files) => (await examine(materials, files, { checks: ['coverage'] })).coverage!;

/** Runs `step(n)` of each program for each input, as Istanbul instruments it. */
async function underIstanbul(files: Record<string, string>, seeds: number[], inputs: number[]) {
  const counters = {};
  const instrumenter = createInstrumenter({
    esModules: true,
    parserPlugins: ['typescript'],
    coverageGlobalScope: 'counters',
    coverageGlobalScopeFunc: false,
  });
  const load = (specifier: string) => {
    const file = `src/${specifier.slice(2)}.ts`;
    const instrumented = instrumenter.instrumentSync(files[file], file);
    const { code } = transformSync(instrumented, { loader: 'ts', format: 'cjs', target: 'es2022' });
    const module = { exports: {} as any };
    runInThisContext(`(module, require, counters) => {'use strict';${code}}`)(module, load, counters);
    return module.exports;
  };
  const programs = seeds.map((seed) => load(`./p${seed}`));
  for (const input of inputs) for (const program of programs) await program.step(input);
  return (counters as any).__coverage__;
}

/** Istanbul's statements and arms in one file, less those that docs/marking-schemes.md says are not counted. */
function counted({ statementMap, s, branchMap, b }, text: string) {
  const lines = text.split('\n');
  const isInitialValue = ({ line, column }) =>
    /^(field|static shared|last|for \(let \S+) = $/.test(lines[line - 1].slice(0, column).replace(/\($/, ''));
  const statements = Object.entries<any>(statementMap)
    .filter(([, { start }]) => !isInitialValue(start))
    .map(([id, { start }]) => ({ line: start.line, ran: s[id] > 0 }));
  const branches = Object.entries<any>(branchMap).flatMap(([id, { type, locations }]) =>
    locations.flatMap(({ start }, index) => {
      if (type === 'default-arg' || start.line === undefined || (type === 'binary-expr' && index === 0))
        return [];
      if (lines[start.line - 1].startsWith('case 9:')) return [];
      // Istanbul places the first arm of an `if` at the `if` itself.
      const isOnNextLine = type === 'if' && index === 0 && !/\{\s*$/.test(lines[start.line - 1]);
      return [{ line: start.line + Number(isOnNextLine), ran: b[id][index] > 0 }];
    }),
  );
  return { statements, branches };
}

const tally = (items: { ran: boolean }[]) => ({
  covered: items.filter(({ ran }) => ran).length,
  total: items.length,
});
const BATCH = 25;

test.each([0, 1, 2, 3, 4, 5, 6, 7])(
  `what is counted as run is what Istanbul counts, in ${BATCH} generated programs (batch %i)`,
  async (batch) => {
    const seeds = Array.from({ length: BATCH }, (_, index) => batch * BATCH + index);
    const inputs = [batch, batch + 3, batch + 7].slice(0, 1 + ((batch + 2) % 3));
    const files: Record<string, string> = Object.assign({}, ...seeds.map(randomProgram));
    const tests = `${seeds.map((seed) => `import * as p${seed} from '../src/p${seed}';`).join('\n')}
      test.each([${inputs}])('%i', async (n) => { for (const p of [${seeds.map((seed) => `p${seed}`)}]) await p.step(n); });`;
    const found = await coverageOf({ ...files, 'test/own.test.ts': tests });
    expect(found.tests.map(({ verdict }) => verdict)).toEqual(inputs.map(() => ({ kind: 'passed' })));

    const real = await underIstanbul(files, seeds, inputs);
    const expected = Object.entries(files).map(([file, text]) => ({ file, ...counted(real[file], text) }));
    for (const { file, statements, branches } of expected) {
      const missed = new Set([...statements, ...branches].filter(({ ran }) => !ran).map(({ line }) => line));
      const shown = (lines: number[]) =>
        lines.map((line) => `${file}:${line} ${files[file].split('\n')[line - 1].trim()}`);
      expect(shown([...found.uncovered[file]])).toEqual(shown([...missed].sort((a, b) => a - b)));
    }
    expect(found.statements).toEqual(tally(expected.flatMap(({ statements }) => statements)));
    expect(found.branches).toEqual(tally(expected.flatMap(({ branches }) => branches)));
  },
  120_000,
);

test.each([
  ['a main guard', 'if (require.main === module) {\n  console.log(sign(1));\n}', [6]],
  ['a loop', 'for (const n of [1, 2]) {\n  String(n);\n}', []],
])('fully tested code stays covered when the file ends with %s', async (_name, ending, lines) => {
  const found = await coverageOf({
    'src/game.ts': `export function sign(n: number): number {\n  if (n < 0) return -1;\n  return 1;\n}\n${ending}\n`,
    'test/own.test.ts': `import { sign } from '../src/game';\ntest.each([-1, 1])('%i', (n) => expect(sign(n)).toBe(n));`,
  });
  expect(found.uncovered['src/game.ts'].filter((line) => line !== 5)).toEqual(lines);
  expect(found.statements.total - found.statements.covered).toBe(lines.length);
});
