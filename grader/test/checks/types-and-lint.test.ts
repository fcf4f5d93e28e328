import path from 'node:path';
import { checkLint } from '../../src/checks/lint/check-lint';
import { settingFaults } from '../../src/checks/do-job';
import { checkTypes, checkTypesSoon } from '../../src/checks/types/check-types';
import { scratchFolder } from '../support/scratch';

const materials = {
  id: 'sums',
  starter: {
    'src/sums.ts':
      "export function add(a: number, b: number): number {\n  throw new Error('Not written yet: add');\n}\n",
    'ui/colour.ts': "export type Colour = 'red' | 'blue';\n",
  },
  rescue: true,
  lint: { replace: false, rules: {} },
  structure: [],
};
const clean = { findings: [], advice: [], suppressions: [] };
const places = (findings) => findings.map(({ file, line, rule }) => `${file}:${line} ${rule}`);
const WRONG_TYPE = "export const a: number = 'one';\n";
const UNTIDY = 'export var a = 1;\nexport const b = a == 1;\n';
const BROKEN = 'export function broken(): number {\n  return (1 +;\n}\n';

test.each([
  ['clean work', { 'src/a.ts': 'export const a = [1].at(0);\n' }, 0],
  ['a wrong type', { 'src/a.ts': WRONG_TYPE }, 1],
  ['a right use of a timer', { 'src/a.ts': 'export const a = setTimeout(() => 0, 1).unref();\n' }, 0],
  ['a wrong use of a timer', { 'src/a.ts': 'export const a: number = setTimeout(() => 0, 1);\n' }, 1],
  ['a misspelt global', { 'src/a.ts': 'export const a = setTimout;\n' }, 1],
  ['a clash with Node', { 'src/a.ts': 'export {};\ndeclare global { var __filename: number }\n' }, 1],
  ['a wrong test', { 'test/a.test.ts': "test('a', () => expect(1).toBee(1));\n" }, 1],
])("a student's check says what marking says of the types of %s", (_what, files, remarks) => {
  const found = checkTypesSoon(materials, files);
  expect(found).toEqual(checkTypes(materials, files));
  expect(found.findings.length + found.advice.length).toBe(remarks);
});

describe.each([
  ['types', checkTypes],
  ['lint', checkLint],
])('%s', (_name, check) => {
  test('the stubs are clean', () => expect(check(materials, {})).toEqual(clean));

  test('line ends and a byte-order mark cost nothing', () => {
    const text = WRONG_TYPE + UNTIDY;
    expect(check(materials, { 'src/a.ts': `\uFEFF${text.replaceAll('\n', '\r\n')}` })).toEqual(
      check(materials, { 'src/a.ts': text }),
    );
  });

  test('a syntax error counts once, and hides nothing else in its file', () => {
    const without = check(materials, { 'src/a.ts': WRONG_TYPE + 'export var b = 1;\n' }).findings;
    const { findings } = check(materials, { 'src/a.ts': WRONG_TYPE + 'export var b = 1;\n' + BROKEN });
    expect(without).toHaveLength(1);
    expect(findings).toEqual([...without, expect.objectContaining({ line: 4 })]);
  });

  test.each([450, 50_000])(
    'nesting %d deep stops the check, and the next submission is not disturbed',
    (depth) => {
      const deep = `export const a = ${'['.repeat(depth)}${']'.repeat(depth)};`;
      expect(check(materials, { 'src/a.ts': deep }).stopped).toBe('depth');
      expect(check(materials, { 'test/a.test.ts': deep })).toEqual(clean);
    },
  );

  test('a chain of 300 else-ifs is read', () => {
    const chain = `export function f(n: number): number {${'if (n === Math.random()) return 1; else '.repeat(300)} return 0; }`;
    expect(check(materials, { 'src/a.ts': chain }).stopped).toBeUndefined();
  });
});

describe('types', () => {
  test('errors in src/ are findings, and errors in test/ are advice', () => {
    const test = "import { test } from '@jest/globals';\ntest('t', () => expect((n) => n).toBee(1));\n";
    const result = checkTypes(materials, { 'src/a.ts': WRONG_TYPE, 'test/a.test.ts': test });
    expect(places(result.findings)).toEqual(['src/a.ts:1 TS2322']);
    expect(places(result.advice)).toEqual(['test/a.test.ts:2 TS2551']);
  });

  test.each(['// @ts-nocheck', '// @ts-ignore', '/* @ts-expect-error */'])(
    '%s has no effect, and is listed',
    (comment) => {
      const result = checkTypes(materials, { 'src/a.ts': `${comment}\n${WRONG_TYPE}` });
      expect(places(result.findings)).toEqual(['src/a.ts:2 TS2322']);
      expect(places(result.suppressions)).toEqual([`src/a.ts:1 ${/@[a-z-]+/.exec(comment)![0]}`]);
    },
  );

  test("imports may end in .js, .ts or nothing, and may name the starter and Node's modules", () => {
    const text = ['./sums', './sums.js', './sums.ts', './Sums', '../ui/colour', 'node:assert']
      .map((name, index) => `export * as m${index} from '${name}';\n`)
      .join('')
      .replace('* as m5', '{ ok }');
    expect(checkTypes(materials, { 'src/a.ts': text })).toEqual(clean);
  });

  test('no import or reference reaches the disk', () => {
    const secret = path.join(
      scratchFolder({ 'secret.ts': "declare global { const SECRET: 'x' }\nexport {};" }),
      'secret',
    );
    const text = `/// <reference path="${secret}.ts" />\n/// <reference lib="dom" />\nexport * from '${secret}';\nexport * from '../..${secret}';\nexport * from 'zod';\nexport const a = [SECRET, document];`;
    expect(checkTypes(materials, { 'src/a.ts': text }).findings.map(({ rule }) => rule)).toEqual([
      'TS2307',
      'TS2307',
      'TS2307',
      'TS2304',
      'TS2584',
    ]);
  });

  test("one submission's global declarations do not reach the next", () => {
    const use = 'export const a = [1].total();\n';
    const declare = 'declare global { interface Array<T> { total(): T } }\n';
    expect(checkTypes(materials, { 'src/a.ts': declare + use })).toEqual(clean);
    expect(places(checkTypes(materials, { 'src/a.ts': use }).findings)).toEqual(['src/a.ts:1 TS2339']);
  });
});

describe('lint', () => {
  test.each(['/* eslint-disable */', '/* eslint no-var: off, eqeqeq: off */', '// eslint-disable-next-line'])(
    '%s has no effect, and is listed',
    (comment) => {
      const result = checkLint(materials, { 'src/a.ts': `${comment}\n${UNTIDY}` });
      expect(places(result.findings)).toEqual(['src/a.ts:2 no-var', 'src/a.ts:3 eqeqeq']);
      expect(result.suppressions).toHaveLength(1);
    },
  );

  test('no folder hides a file, and tests give only advice', () => {
    const result = checkLint(materials, { 'src/node_modules/a.ts': UNTIDY, 'test/a.test.ts': UNTIDY });
    expect([result.findings.length, result.advice.length]).toEqual([2, 2]);
  });

  test('a course can change the standard, or replace it', () => {
    const lint = (replace, rules) =>
      checkLint({ ...materials, lint: { replace, rules } }, { 'src/a.ts': UNTIDY });
    expect(places(lint(false, { 'no-var': 'off' }).findings)).toEqual(['src/a.ts:2 eqeqeq']);
    expect(places(lint(true, { 'no-var': 'error' }).findings)).toEqual(['src/a.ts:1 no-var']);
    expect(places(lint(false, { 'no-var': 'warn' }).advice)).toEqual(['src/a.ts:1 no-var']);
  });
});

describe("a course's settings", () => {
  const faults = (rules) => settingFaults({ ...materials, lint: { replace: false, rules } });

  test('good ones have no fault', async () => {
    expect(
      await faults({ 'max-depth': ['error', 3], eqeqeq: 'off', '@typescript-eslint/no-shadow': 2 }),
    ).toEqual([]);
  });

  test.each([
    [{ 'no-vars': 'error' }, /no lint rule called "no-vars"/],
    [{ 'no-vars': 'off' }, /no lint rule called "no-vars"/],
    [{ 'max-depth': ['error', 'deep'] }, /setting of the lint rule "max-depth"/],
    [{ eqeqeq: 'yes' }, /setting of the lint rule "eqeqeq"/],
    [{ '@typescript-eslint/no-floating-promises': 'error' }, /needs type information/],
  ])('%j is named', async (rules, message) =>
    expect(await faults(rules)).toEqual([expect.stringMatching(message)]),
  );

  test('an unknown construct is named', async () => {
    const structure = [
      { id: 'plain', demand: { kind: 'banned' as const, constructs: ['goto', 'var', '.sort'] } },
    ];
    expect(await settingFaults({ ...materials, structure })).toEqual([
      expect.stringContaining('bans "goto"'),
    ]);
  });
});
