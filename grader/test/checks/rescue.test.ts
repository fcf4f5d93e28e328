import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { rescue } from '../../src/checks/shared/compiling/rescue';

const FILE = `const BASE = 10;

/** The first. */
export function first(n: number): { value: number } {
  if (n > 0) {
    return { value: n + BASE };
  }
  return { value: 0 };
}

/*
export function old() {
*/
export const second = (n: number): string => {
  return \`
function inText() {
\${n}\`;
};

export function third(): number {
const unindented = 3;
return unindented;
}

export class Tree {
  #height = 1;

  grow(by: number): void {
    this.#height += by;
  }

  get height(): number {
    return this.#height;
  }
}
`;

function load(text: string): any {
  const module = { exports: {} };
  new Function('module', transformSync(text, { loader: 'ts', format: 'cjs' }).code)(module);
  return module.exports;
}

test.each([
  ['a missing brace', '  }\n  return { value: 0', '  \n  return { value: 0', 'first', 4],
  ['a missing last brace', '0 };\n}', '0 };\n', 'first', 4],
  ['an extra brace', '0 };\n}', '0 };\n}}', 'first', 4],
  ['a missing bracket', '(n > 0)', '(n > 0', 'first', 4],
  ['an open string', 'n + BASE', "'n + BASE", 'first', 4],
  ['a broken signature', 'first(n: number)', 'first(n: number', 'first', 4],
  ['a stray await', 'n + BASE', 'await n', 'first', 4],
  ['a name declared twice', '  if (n > 0)', '  let a; let a; if (n > 0)', 'first', 4],
  ['a broken arrow function', 'return `', 'return + * `', 'second', 14],
  ['a broken method', '+= by;', '+= ;', 'Tree.grow', 28],
  ['a method left open', 'by;\n  }', 'by;\n', 'Tree.grow', 28],
])('%s costs only its own function', (_title, find, replace, name, line) => {
  const rescued = rescue('src/a.ts', FILE.replace(find, replace))!;
  expect(rescued.declarations).toEqual([{ name, line }]);
  expect(rescued.text.split('\n').indexOf('  get height(): number {')).toBe(31);

  const { first, second, third, Tree } = load(rescued.text);
  const calls = { first: () => first(1), second: () => second(1), 'Tree.grow': () => new Tree().grow(1) };
  for (const [called, call] of Object.entries(calls)) {
    if (called === name) expect(call).toThrow(`Does not parse: ${name}`);
    else expect(call).not.toThrow();
  }
  expect([third(), new Tree().height]).toEqual([3, 1]);
});

test('two broken functions are both replaced', () => {
  const rescued = rescue('src/a.ts', FILE.replace('n + BASE', 'n +').replace('+= by', '+= '));
  expect(rescued?.declarations.map(({ name }) => name)).toEqual(['first', 'Tree.grow']);
});

test.each([
  ['nothing is wrong', FILE],
  ['a constant is broken', FILE.replace('= 10', '= (10')],
  ['a comment is left open', FILE.replace('return unindented', '/* return')],
  ['the broken function is not indented', FILE.replace('= 3;', '= 3 +;')],
  ['a constant only looks like a function', 'export const a = [1].map((n) => {\n  return n +;\n});\n'],
  ['another function is indented under it', 'function a() {\n  (;\n}\n  function b() {}\n'],
  ['a variable is declared twice', 'let a;\nlet a;\n'],
])('there is no rescue when %s', (_title, text) => expect(rescue('src/a.ts', text)).toBeUndefined());

test('whatever character is lost or added, a rescue parses and changes only what it names', () => {
  const slip = fc.tuple(fc.nat(FILE.length - 1), fc.constantFrom('', '', '{', '}', '(', ')', '`', '"', '/*'));
  const spans = {
    first: [4, 9],
    second: [14, 18],
    third: [20, 23],
    'Tree.grow': [28, 30],
    'Tree.height': [32, 34],
  };
  let rescues = 0;
  fc.assert(
    fc.property(slip, ([at, added]) => {
      fc.pre(FILE[at] !== '\n');
      const text = FILE.slice(0, at) + added + FILE.slice(added ? at : at + 1);
      const rescued = rescue('src/a.ts', text);
      if (rescued === undefined) return;
      rescues++;
      transformSync(rescued.text, { loader: 'ts' });
      const before = text.split('\n');
      const after = rescued.text.split('\n');
      expect(after).toHaveLength(before.length);
      const slipLine = FILE.slice(0, at).split('\n').length;
      for (const [from, to] of Object.values(spans)) {
        const isNamed = rescued.declarations.some(({ line }) => line === from);
        if (!isNamed && (slipLine < from || slipLine > to)) {
          expect(after.slice(from - 1, to)).toEqual(before.slice(from - 1, to));
        }
      }
    }),
    { seed: 3, numRuns: 300 },
  );
  expect(rescues).toBeGreaterThan(50);
});
