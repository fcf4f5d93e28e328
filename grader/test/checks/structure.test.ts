import { checkStructure } from '../../src/checks/structure/check-structure';

const starter = { 'src/game.ts': 'export function play(): unknown {\n  throw new Error();\n}\n' };
const check = (demand, files, given = starter) =>
  checkStructure({ starter: given, rescue: true, structure: [{ id: 'rule', demand }] }, files)[0];
const lines = (demand, text) => check(demand, { 'src/game.ts': text }).findings.map(({ line }) => line);

describe('a least number of classes', () => {
  const animals = `export abstract class Animal { x = 0; }
export class Dog extends Animal {}
export class Sheep { graze() {} }
export class Pen { static of() { return new Sheep(); } }
export class Empty {}
`;
  const withBody = (body) =>
    check(
      { kind: 'minClasses', count: 5 },
      {
        'src/animals.ts': animals,
        'src/game.ts': `import * as all from './animals.js';\nimport { Dog as Collie, Sheep, Pen, Empty } from './animals';\n${body}`,
      },
    );

  test.each([
    ['export function play() { return new Collie(); }', 2],
    ['export function play() { return [new all.Dog(), Pen.of()]; }', 4],
    ['const kinds = { Sheep };\nexport const play = () => new kinds.Sheep();', 1],
    ['export function play() { return new (class { go() {} })(); }', 1],
    ['export function play() { return new Empty(); }', 0],
    ['export function play(sheep: Sheep): Pen { new Collie(); Sheep; void new Sheep(); }', 0],
    ['export function play() {}\nexport function never() { return new Collie(); }', 0],
    ['export function play() { const unused = new Collie(); }', 0],
    ['function a() {\n  if (x) {\n}\nexport function play() {\n  return new Collie();\n}', 2],
    ['export function play() {\n  const dog = new Collie();\n  return (dog;\n}', 2],
  ])('%j uses %d', (body, count) => expect(withBody(body).summary).toMatch(new RegExp(`^${count} class`)));

  test('says which classes did not count', () => {
    const result = withBody('export function play() { return new Collie(); }');
    expect(result).toMatchObject({ met: false, summary: '2 classes are used; at least 5 are needed.' });
    expect(result.findings.map(({ message }) => message.split(' ')[0])).toEqual(['Sheep', 'Pen', 'Empty']);
  });

  test('is met by exactly that many', () => {
    const files = { 'src/game.ts': 'class A { a = 1 }\nexport const play = () => new A();' };
    expect(check({ kind: 'minClasses', count: 1 }, files).met).toBe(true);
  });
});

test('every way to load a module is held to the allowed imports', () => {
  const text = `import './own';
import 'assert/strict';
import _ from 'lodash';
export * from 'node:fs';
import a = require('os');
require('util');
import('assertive');
require(name);
import '../node_modules/zod';`;
  expect(lines({ kind: 'allowedImports', modules: ['node:assert'] }, text)).toEqual([3, 4, 5, 6, 7, 8, 9]);
});

test("fields must be private, except constants, an error's name and the starter's own", () => {
  const text = `class A extends Error {
  private a = 1; protected b = 1; #c = 1; static readonly D = 1; override name = 'A'; given = 1;
  e = 1;
  readonly f = [];
  constructor(private g: number, plain: number,
    public h: number) { super(); }
}`;
  const result = check(
    { kind: 'privateFields' },
    { 'src/game.ts': text },
    { 'src/game.ts': 'class A { given = 0 }' },
  );
  expect(result.findings.map(({ line }) => line)).toEqual([3, 4, 6]);
});

test.each([
  ['any', 'let a: any;', 'let any;'],
  ['var', 'var a;', 'let a; const b = 1;'],
  ['loops', 'do {} while (a);', 'a.forEach(f);'],
  ['global-variable', 'let a;', 'const a = () => { let b; };'],
  ['type-assertion', 'a as B;', '[1] as const;'],
  ['console', 'globalThis.console.log(1);', 'a.console;'],
  ['.sort', "a['sort']();", 'sort(a);'],
  ['Math.random', 'const r = Math.random;', 'dice.random();'],
])('%s can be banned', (construct, guilty, innocent) => {
  const text = `${innocent} // ${guilty}\n${guilty}`;
  expect(lines({ kind: 'banned', constructs: [construct] }, text)).toEqual([2]);
});

test('code that cannot be read meets no rule', () => {
  const deep = { 'src/game.ts': `${'('.repeat(9000)}1${')'.repeat(9000)}` };
  expect(check({ kind: 'privateFields' }, deep)).toMatchObject({
    met: false,
    summary: expect.stringMatching(/deep/),
  });
});
