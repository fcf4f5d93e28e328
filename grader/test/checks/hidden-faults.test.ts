import ts from 'typescript';
import type { Finding } from '../../src/checks/evidence';
import { checkLint } from '../../src/checks/lint/check-lint';
import { nodesOf, parse, syntaxErrors } from '../../src/checks/shared/static/syntax-tree';
import { checkStructure } from '../../src/checks/structure/check-structure';
import { checkTypes } from '../../src/checks/types/check-types';
import { evidenceNotes } from '../../src/marking/notes';
import { seededRandom, seedFrom } from '../../src/runtimes/seeded-random';
import { pick } from './harmless-edits';
import { programs, SEEDS } from './programs';

const materials = {
  starter: {},
  lint: { replace: false, rules: {} },
  structure: [{ id: 'plain', demand: { kind: 'banned' as const, constructs: ['var'] } }],
};
const place = ({ line, rule }: Finding) => `${line} ${rule}`;
const faultsIn = (files: Record<string, string>, given = materials): Finding[] => [
  ...checkTypes(given, files).findings,
  ...checkLint(given, files).findings,
  ...checkStructure(given, files)[0].findings,
];
const placesIn = (text: string) => faultsIn({ 'src/a.ts': text }).map(place);

const LINES = [
  ...['enum Z { A; B }', 'type Z = string | () => void;', 'this is not code', 'const = ;', 'let z = (1;'],
  ...[
    '{',
    '}',
    '(',
    ')',
    ']',
    '});',
    'if (true) {',
    'function z( {',
    'class {',
    'z(',
    '`',
    '```',
    "'",
    '/*',
    '*/',
  ],
  ...['<<<<<<< HEAD', '=======', '@', '#', '\\', '\uFFFD', 'else', 'export', 'import z from;', 'case 1:'],
  ...['public function z() {}', 'const z;', 'throw;', '1++;', 'abstract z;', 'for (const y, z of []) {}'],
  ...['await 1;', 'let z; let z;', '// @ts-nocheck', '// @ts-ignore', '/* eslint-disable */'],
];

/** The text with a type error, a lint fault and a banned word at the start of some of its blocks. */
function withFaults(text: string, random: () => number): string {
  const ends = [...nodesOf(parse('a.ts', text))]
    .filter((node) => ts.isBlock(node) && text[node.getStart() + 1] === '\n' && random() < 0.5)
    .map((block) => block.getStart() + 2);
  return [text.length, ...ends.reverse()].reduce((faulty, at, index) => {
    const indent = /^ */.exec(text.slice(at))![0];
    return `${faulty.slice(0, at)}${indent}var wrong${index}: number = 'text';\n${faulty.slice(at)}`;
  }, text);
}

test.each(programs)(
  'a line added to $name hides no type error, lint fault or banned word',
  ({ name, files }) => {
    const random = seededRandom(seedFrom(name));
    const sources = Object.keys(files).filter((file) => file.startsWith('src/'));
    for (let round = 0; round < SEEDS; round++) {
      const lines = withFaults(files[pick(sources, random)], random).split('\n');
      const [at, line] = [Math.floor(random() * lines.length), pick(LINES, random)];
      const text = lines.toSpliced(at, 0, pick(['', '  '], random) + line).join('\n');
      // With a later end of a comment, `/*` may be sound code, and then what it hides does not run.
      if (line === '/*' && syntaxErrors(parse('a.ts', text)).length === 0) continue;
      const found = placesIn(text);
      const hidden = text
        .split('\n')
        .flatMap((code, index) => (code.includes('var wrong') ? [index + 1] : []))
        .flatMap((number) => ['TS2322', 'no-var', 'plain'].map((rule) => `${number} ${rule}`))
        .filter((fault) => !found.includes(fault));
      expect({ line, at, hidden }).toEqual({ line, at, hidden: [] });
    }
  },
);

describe('a syntax error', () => {
  const FILE = `export function first(list: number[]): number {
  var wrong: number = 'text';
  let total = wrong;
  for (const item of list) {
    if (item > 0) {
      total += item;
    }
  }
  return total;
}

export const second: number = 'text';
`;
  const OWN = ['2 TS2322', '12 TS2322', '2 no-var', '2 plain'];
  const others = (text: string) => placesIn(text).filter((fault) => !/ (TS1\d{3}|syntax)$/.test(fault));

  test.each([
    ['a missing bracket', '(item > 0)', '(item > 0'],
    ['a missing brace', '    }\n', '\n'],
    ['a missing last brace', 'total;\n}', 'total;\n'],
    ['an extra brace', '    }\n', '    }}\n'],
    ['a broken declaration', 'total = wrong;', 'total = wrong +;'],
    ['a broken assignment', '+= item;', '+= item *;'],
    ['a broken return', 'return total;', 'return total total;'],
    ['a word that only ESLint refuses', 'export function', 'public export function'],
  ])('such as %s counts once, and hides nothing even in its own function', (_title, find, replace) => {
    const text = FILE.replace(find, replace);
    expect(others(text)).toEqual(OWN);
    expect(placesIn(text)).toHaveLength(OWN.length + 2);
  });

  test('on each of many lines hides nothing', () => {
    expect(others(FILE + 'this is not code\n'.repeat(40))).toEqual(OWN);
    expect(others(FILE + 'const n = ((( {\n'.repeat(3) + '`')).toEqual(OWN);
  });

  test('such as a brace too many before an else hides nothing', () => {
    const text = FILE.replace(
      '    }\n',
      '  }\n      var late = 1 == total;\n    } else {\n      total--;\n    }\n',
    );
    expect(others(text)).toEqual(expect.arrayContaining(['8 no-var', '8 eqeqeq']));
  });

  test('in one file adds no fault to the file that imports it', () => {
    const files = { 'src/a.ts': "export { n } from './b';\n", 'src/b.ts': 'export const n = 1 +;\n' };
    expect(faultsIn(files).map(({ file }) => file)).toEqual(['src/b.ts', 'src/b.ts']);
  });
});

test('two files that export nothing may use the same names', () => {
  const text = 'const one = (): number => 1;\nmodule.exports = one;\n';
  expect(faultsIn({ 'src/a.ts': text, 'src/b.ts': text })).toEqual([]);
});

test('hundreds of faults against one rule do not push another out of the report', () => {
  const { findings } = checkLint(materials, {
    'src/a.ts': `${'debugger; '.repeat(600)}\nexport var a = 1;\n`,
  });
  expect(findings.map(place)).toContain('2 no-var');
});

describe('helpers that are not TypeScript', () => {
  const files = {
    'src/a.ts':
      "import data from './data.json';\nimport { f } from './b';\nexport const n: number = f(data.n);\n",
    'src/data.json': '{ "n": 1 }',
    'src/b.js':
      "const { n } = require('./data.json');\nfunction f(k) {\n  return k + n;\n}\nexports.f = f;\n",
    'src/b.d.ts': 'export function f(k: number): number;\n',
  };

  test('cost nothing, and have their types', () => {
    expect(faultsIn(files)).toEqual([]);
    expect(faultsIn({ ...files, 'src/data.json': '{ "n": "one" }' }).map(place)).toEqual(['3 TS2345']);
  });

  test('are named in the notes if their types go unchecked', () => {
    expect(evidenceNotes({ syntax: [], types: checkTypes(materials, files) })).toEqual([
      'src/b.js is JavaScript, so its types were not checked.',
    ]);
  });

  test('are no way round the coding standard or a ban, if they are used', () => {
    const untidy = 'var k = 1;\nexports.f = () => k;\n';
    expect(faultsIn({ ...files, 'src/b.js': untidy }).map(place)).toEqual(['1 no-var', '1 plain']);
    expect(faultsIn({ ...files, 'src/unused.js': untidy })).toEqual([]);
  });
});

describe('faults that came with the starter', () => {
  const GIVEN = "export var given: number = 'text';\n";
  const course = { ...materials, starter: { 'src/provided.ts': GIVEN, 'src/a.ts': GIVEN } };

  test('cost nothing, and are given as advice', () => {
    expect(faultsIn({}, course)).toEqual([]);
    expect(faultsIn(course.starter, course)).toEqual([]);
    expect(checkTypes(course, {}).advice[0].message).toMatch(/^This came with the starter/);
  });

  test('cost nothing when their line is moved, formatted or commented on', () => {
    const text = `export const n = 1;\r\n\r\nexport  var given:number = "text" // not mine\r\n`;
    expect(faultsIn({ 'src/a.ts': text }, course)).toEqual([]);
  });

  test("do not excuse the same faults in the student's own lines", () => {
    const own = ['2 TS2322', '2 no-var', '2 plain'];
    const mine = GIVEN.replace('given', 'mine');
    expect(faultsIn({ 'src/a.ts': GIVEN + mine }, course).map(place)).toEqual(own);
    expect(faultsIn({ 'src/a.ts': `\n${mine}` }, course).map(place)).toEqual(own);
    expect(faultsIn({ 'src/b.ts': `\n${GIVEN}` }, course).map(place)).toEqual(own);
  });
});
