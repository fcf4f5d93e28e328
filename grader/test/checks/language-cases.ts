/** A file `a.ts`, or several files, and a test of them in which `m` is what `a.ts` exports. */
export type Case = readonly [title: string, code: string | Record<string, string>, test: string];

const ONE = 'export const one = () => 1;\n';
const IS_ONE = 'expect(m.one()).toBe(1)';
const using = (first: string, value: string, others: Record<string, string>): Record<string, string> => ({
  'a.ts': `${first}\nexport const one = () => ${value};`,
  ...others,
});
const throws = (body: string, before = ''): [string, string] => [
  `${before}\n${ONE}export function bad() { ${body} }`,
  `${IS_ONE}; expect(() => m.bad()).toThrow()`,
];

/** Each of these passes its test under ts-jest. A test may also use `byDefault`, the default import of `a.ts`. */
export const runs: Case[] = [
  [
    'an exported function twice',
    'export function one() { return 0; }\nexport function one() { return 1; }',
    IS_ONE,
  ],
  [
    'a function twice, exported once',
    'export function one() { return 0; }\nfunction one() { return 1; }',
    IS_ONE,
  ],
  ['two default exports', 'export default 0;\nexport default 1;', 'expect(byDefault).toBe(1)'],
  [
    'a method twice',
    'export class A { n() { return 0; } n() { return 1; } }',
    'expect(new m.A().n()).toBe(1)',
  ],
  ['a type twice', `type T = 1; type T = 2; interface T {}\n${ONE}`, IS_ONE],
  [
    'an import that a function shadows',
    using("import { f } from './b';\nfunction f() { return 1; }", 'typeof f && 1', {
      'b.ts': 'export function f() {}',
    }),
    IS_ONE,
  ],
  ['an export of a name that is not there', `export { nothing };\n${ONE}`, IS_ONE],
  ['an assignment to a constant', ...throws('const n = 1; n = 2;')],
  [
    'an assignment to an exported constant',
    'export const n = 1;\nexport function set() { n = 2; return n; }',
    'expect(m.set()).toBe(2)',
  ],
  [
    'an assignment to an import',
    using("import { n } from './b';", '(n = 1, n)', { 'b.ts': 'export let n = 0;' }),
    IS_ONE,
  ],
  ['a constant with no value', `export const later: number;\n${ONE}`, IS_ONE],
  ['a live export', 'export let n = 0;\nexport function up() { n++; }', 'm.up(); expect(m.n).toBe(1)'],
  [
    'a const enum from another file',
    using("import { E } from './b';", 'E.B', { 'b.ts': 'export const enum E { A, B }' }),
    IS_ONE,
  ],
  ['an enum in two parts', 'export enum E { A }\nexport enum E { B = 1 }', "expect(m.E[1]).toBe('B')"],
  [
    'a namespace',
    'export namespace N { export let n = 1; export const get = () => n; }',
    'expect(m.N.get()).toBe(1)',
  ],
  [
    'a decorator',
    'const up = (f: any) => () => f() + 1;\nexport class A { @up n() { return 0; } }',
    'expect(new m.A().n()).toBe(1)',
  ],
  ['a decorator on a parameter', `const d = () => {};\nclass A { n(@d x: number) {} }\n${ONE}`, IS_ONE],
  [
    'a field with no value',
    'class A { n = 1; }\nexport class B extends A { n!: number; declare k: 1; }',
    'expect({ ...new m.B() }).toStrictEqual({ n: undefined })',
  ],
  [
    'a field that reads a parameter property',
    'export class A { k = this.n; constructor(public n: number) {} }',
    'expect([new m.A(1).k, new m.A(1).n]).toEqual([undefined, 1])',
  ],
  [
    'an accessor and a static block',
    'export class A { static accessor n = 0; static { A.n++; } }',
    'expect(m.A.n).toBe(1)',
  ],
  ['an abstract method with a body', `abstract class A { abstract n() { return 1; } }\n${ONE}`, IS_ONE],
  ['a modifier in the wrong place', `private function f() {}\n${ONE}`, IS_ONE],
  [
    'a re-export of a type',
    { 'a.ts': `export { T } from './b';\n${ONE}`, 'b.ts': 'export type T = 1;' },
    IS_ONE,
  ],
  [
    'an export of an imported type',
    using("import { T } from './b';\nexport { T };", '1', { 'b.ts': 'export type T = 1;' }),
    IS_ONE,
  ],
  ['an unused import of a missing file', `import { x } from './missing';\n${ONE}`, IS_ONE],
  ['an export of everything', { 'a.ts': "export * from './b';", 'b.ts': ONE }, IS_ONE],
  ['import = require', using("import f = require('./b');", 'f()', { 'b.ts': 'export = () => 1;' }), IS_ONE],
  [
    'a default import of export =',
    using("import f from './b';", 'f()', { 'b.ts': 'export = () => 1;' }),
    IS_ONE,
  ],
  ['a dynamic import', using('', "import('./b')", { 'b.ts': ONE }), 'expect((await m.one()).one()).toBe(1)'],
  [
    'a circle that reads a constant early',
    using("import { seen } from './b';\nexport const n = 2;", 'seen ?? 1', {
      'b.ts': "import { n } from './a';\nexport const seen = n;",
    }),
    IS_ONE,
  ],
  [
    'a circle that calls a function early',
    using("import { n } from './b';\nexport function f() { return 1; }", 'n', {
      'b.ts': "import { f } from './a';\nexport const n = f();",
    }),
    IS_ONE,
  ],
  [
    'an exported constant read before its line',
    'const early = n;\nexport const n = 2;\nexport const one = () => early ?? 1;',
    IS_ONE,
  ],
  ['a read of an undeclared name', ...throws('neverSet += 1;')],
  [
    'writes to declared names',
    'export let a, { b } = { b: 0 };\nexport function f(c) { var d; try { throw 0; } catch (e) { a = b = c = d = e = 1; return [a, b, c, d, e]; } }',
    'expect([...m.f(), m.a]).toEqual([1, 1, 1, 1, 1, 1])',
  ],
  ['a write to a frozen array', ...throws('Object.freeze([0])[0] = 1;')],
  [
    'this at the top',
    'const top: any = this;\nexport const one = () => top.two;\nexport const two = 1;',
    IS_ONE,
  ],
  ['a return at the top', `${ONE}return;`, IS_ONE],
  [
    'the name of an inner function',
    'const f = 0;\nexport function g() { function f() {} return f.name; }',
    "expect(m.g()).toBe('f')",
  ],
  ['a shebang', `#!/usr/bin/env node\n${ONE}`, IS_ONE],
  ['@ts-nocheck and a reference', `/// <reference path="./missing.d.ts" />\n// @ts-nocheck\n${ONE}`, IS_ONE],
  ['a type error', 'export const one = (): string => 1;', IS_ONE],
  ['invisible characters', '\uFEFFexport\u00A0const\u200B one\u0085= () =>\uFEFF 1;\u2028', IS_ONE],
  ['an index file', using("import { n } from './b';", 'n', { 'b/index.ts': 'export const n = 1;' }), IS_ONE],
  [
    'a file before a folder',
    using("import { n } from './b';", 'n', { 'b.ts': 'export const n = 1;', 'b/index.ts': '' }),
    IS_ONE,
  ],
  ['.js for .ts', using("import { n } from './b.js';", 'n', { 'b.ts': 'export const n = 1;' }), IS_ONE],
  ['.ts in an import', using("import { n } from './b.ts';", 'n', { 'b.ts': 'export const n = 1;' }), IS_ONE],
  [
    'another letter case',
    using("import { n } from './Helpers.js';", 'n', { 'helpers.ts': 'export const n = 1;' }),
    IS_ONE,
  ],
  [
    'an old compiled copy',
    using("import { n } from './b';", 'n', { 'b.ts': 'export const n = 1;', 'b.js': 'exports.n = 0;' }),
    IS_ONE,
  ],
  [
    'JSON',
    using("import b from './b.json';\nimport { k } from './b.json';", 'b.k * k', {
      'b.json': '\uFEFF{ "k": 1 }',
    }),
    IS_ONE,
  ],
  [
    'JSON by a name that is worked out',
    using("const name = 'b';", 'require(`./${name}.json`)[0]', { 'b.json': '[1]' }),
    IS_ONE,
  ],
  [
    'JavaScript with its types',
    using("import { f } from './b';", 'f()', {
      'b.js': 'exports.f = () => { loose = 1; return loose; };',
      'b.d.ts': 'export function f(): number;',
    }),
    IS_ONE,
  ],
  [
    'JavaScript that requires more',
    using("import f from './b.js';", 'f()', {
      'b.js': "module.exports = () => require('./c').n;",
      'c.ts': 'export const n = 1;',
    }),
    IS_ONE,
  ],
  [
    'module.exports = f',
    'function f() { return 1; }\nf.n = 2;\nmodule.exports = f;',
    'expect([m(), byDefault(), m.n]).toEqual([1, 1, 2])',
  ],
  ['export = f', 'export = function () { return 1; };', 'expect([m(), byDefault()]).toEqual([1, 1])'],
  ['export = a class', 'class A { n = 1; }\nexport = A;', 'expect(new byDefault()).toBeInstanceOf(m)'],
  ['export = an array', 'export = [1];', 'expect([m, byDefault]).toEqual([[1], [1]])'],
  ['export = a number', 'export = 1;', 'expect([m, byDefault]).toEqual([1, 1])'],
  [
    'module.exports = functions',
    'module.exports = { one: () => 1 };',
    `${IS_ONE}; expect(byDefault.one()).toBe(1)`,
  ],
  ['module.exports = methods', 'module.exports = { n: 0, one() { return ++this.n; } };', IS_ONE],
  ['exports.one =', 'exports.one = () => 1;', IS_ONE],
];

/** Jest runs these on Node 20, through a quirk of its global object. Marking runs them on any Node. */
export const runsByQuirk: Case[] = [
  [
    'a loop with no let',
    'function f() { let i; }\nexport function one() { for (i = 0; i < 1; i++); return i; }',
    IS_ONE,
  ],
  [
    'other writes to undeclared names',
    'declare let s: 1;\nexport function one() { for (p of [1]) [q, { r = 1 }] = [p, {}]; s = q * r; return s; }',
    IS_ONE,
  ],
];

const rejected = (title: string, code: string | Record<string, string>): Case => [
  title,
  typeof code === 'string' ? `${ONE}${code}\n` : code,
  IS_ONE,
];

/** Jest cannot load these. */
export const isRejected: Case[] = [
  rejected('a missing bracket', 'const n = (1;'),
  rejected('a semicolon in an enum', 'enum Z { A; B }'),
  rejected('a function type in a union', 'type Z = string | () => void;'),
  rejected('a variable twice', 'let n; let n;'),
  rejected('an exported constant twice', ONE),
  rejected('a class twice', 'class A {}\nclass A {}'),
  rejected('a constant called module', 'const module = 1;'),
  rejected('await at the top', 'await Promise.resolve();'),
  rejected('await in a plain function', 'function f() { await g(); }'),
  rejected('import.meta', 'const here = import.meta.url;'),
  rejected('a break with no loop', 'function f() { break; }'),
  rejected('with', 'with (Math) {}'),
  rejected('an octal number', 'const n = 010;'),
  rejected('a broken regular expression', 'const pattern = /(/;'),
  rejected('JSON with a comment', using("import b from './b.json';", 'b', { 'b.json': '// one\n1' })),
  rejected(
    'JavaScript with an export',
    using("import { n } from './b';", 'n', { 'b.js': 'export const n = 1;' }),
  ),
];
