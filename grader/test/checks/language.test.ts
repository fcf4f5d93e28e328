import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { buildHandout } from '../../src/authoring/handout/build-handout';
import { writeHandout } from '../../src/authoring/handout/write-handout';
import { loadAssignment } from '../../src/checks/load-assignment';
import type { Evidence } from '../../src/checks/evidence';
import { smallCourse } from '../authoring/small-course';
import { materialsOf, outcomeOf, useExaminer } from '../support/materials';
import { checkout } from '../support/playmark';
import { scratchFolder, writeFiles } from '../support/scratch';
import { isRejected, runs, runsByQuirk } from './language-cases';

const cases = [...runs, ...runsByQuirk, ...isRejected];
const work: Record<string, string> = Object.fromEntries(
  cases.flatMap(([, code], index) =>
    Object.entries(typeof code === 'string' ? { 'a.ts': code } : code).map(([file, text]) => [
      `src/case${index}/${file}`,
      text,
    ]),
  ),
);

/** Each module is loaded inside its test, so that one that cannot load fails no other. */
function suiteFor(src: string): string {
  const tests = cases.map(
    ([title, , body], index) => `test(${JSON.stringify(title)}, async () => {
      const m = require('${src}/case${index}/a');
      const byDefault = ${body.includes('byDefault') ? `(await import('${src}/case${index}/a')).default` : 0};
      ${body};
    });`,
  );
  return tests.join('\n');
}

const expected = Object.fromEntries(cases.map((one) => [one[0], !isRejected.includes(one)]));
const passes = (tests: Evidence['tests']) =>
  Object.fromEntries(tests!.map(({ titles, verdict }) => [titles[0], verdict.kind === 'passed']));
const { examine, outcomes } = useExaminer();

describe('code on which compilers disagree', () => {
  const ownTests = { 'test/language.test.ts': suiteFor('../src') };
  let evidence: Evidence;

  beforeAll(async () => {
    const materials = materialsOf('', suiteFor('../../../solution/demo/src'), {
      solution: { 'src/game.ts': '', ...work },
      checks: ['tests', 'coverage'],
      limits: { cpuSeconds: 5, memoryMb: 256 },
    });
    evidence = await examine(materials, { ...work, ...ownTests });
  });

  test("runs or is rejected under a handout's own npm test", async () => {
    const folder = path.join(scratchFolder(), 'handout');
    await writeHandout(buildHandout(loadAssignment(smallCourse(), 'xo')), folder);
    symlinkSync(path.join(checkout, 'node_modules'), path.join(folder, 'node_modules'), 'junction');
    writeFiles(folder, { ...work, ...ownTests });
    const flags = ['language', '-i', '--json', '--outputFile=results.json', '--cacheDirectory=.cache'];
    const jest = require.resolve('jest/bin/jest');
    spawnSync(process.execPath, [jest, ...flags, '--testTimeout=200000'], { cwd: folder });
    const [{ assertionResults }] = JSON.parse(
      readFileSync(path.join(folder, 'results.json'), 'utf8'),
    ).testResults;
    const verdicts = assertionResults.map(({ title, status }) => [title, status === 'passed']);
    const unsure = process.version.startsWith('v20.') ? [] : runsByQuirk;
    const either = Object.fromEntries(unsure.map(([title]) => [title, expect.any(Boolean)]));
    expect(Object.fromEntries(verdicts)).toEqual({ ...expected, ...either });
  });

  test('gets the same verdicts from hidden tests', () => expect(passes(evidence.tests)).toEqual(expected));

  test("gets the same verdicts from check, which runs the student's tests", () =>
    expect(passes(evidence.coverage!.tests)).toEqual(expected));

  test('has a syntax error named just where Jest rejects it', () => {
    const named = evidence.syntax.map(({ file }) => cases[Number(/\d+/.exec(file))][0]);
    expect(named.sort()).toEqual(isRejected.map(([title]) => title).sort());
    const inTypeScript = evidence.syntax.filter(({ file }) => file.endsWith('.ts'));
    expect(inTypeScript.filter(({ line }) => line < 2)).toEqual([]);
  });
});

describe('with rescue', () => {
  const RIGHT = 'export function one() {\n  return 1;\n}\n\nexport function two() {\n  return 2;\n}\n';
  const suite =
    "test('one', () => expect(game.one()).toBe(1)); test('two', () => expect(game.two()).toBe(2));";
  const materials = materialsOf(RIGHT, suite, { rescue: true });

  test.each(['enum Z { A; B }', 'type Z = string | () => void;', 'this is not code', '```'])(
    'the stray line %s costs no test, and is named',
    async (line) => {
      const { tests, syntax } = await examine(materials, `${line}\n${RIGHT}`);
      expect(tests!.map(({ verdict }) => outcomeOf(verdict))).toEqual(['passed', 'passed']);
      expect(syntax).toEqual([expect.objectContaining({ rescued: 'line 1' })]);
    },
  );

  test.each([
    ['CRLF', (text: string) => text.replaceAll('\n', '\r\n')],
    ['CR', (text: string) => text.replaceAll('\n', '\r')],
    ['no-break spaces', (text: string) => text.replaceAll(' ', '\u00A0')],
  ])('a broken function costs only itself in a file with %s', async (_name, respell) => {
    const broken = respell(RIGHT.replace('return 2', 'return (2'));
    expect(await outcomes(materials, broken)).toEqual({ one: 'passed', two: 'syntax-error' });
  });

  test('a module that is meant as a function, and does not load, says why', async () => {
    const calling = materialsOf(
      'export = () => 1;',
      "test('f', () => require('../../../solution/demo/src/game')());",
    );
    expect(await outcomes(calling, 'export = (;')).toEqual({ f: 'syntax-error' });
  });

  test('import() in JavaScript is a syntax error, and never reaches Node', async () => {
    const files = { 'src/game.ts': `import './b';\n${RIGHT}`, 'src/b.js': "\nimport('node:os');" };
    expect((await examine(materials, files)).syntax).toMatchObject([{ file: 'src/b.js', line: 2 }]);
  });
});
