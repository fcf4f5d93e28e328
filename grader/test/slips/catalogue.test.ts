import fc from 'fast-check';
import { Fault, faultText } from '../../../starter/shared/guard/fault';
import { Guard } from '../../../starter/shared/guard/guard';
import { Logic } from '../../../starter/shared/guard/logic';
import { Meter } from '../../../starter/shared/guard/meter';
import { Program } from '../../../starter/shared/guard/program';
import { CATALOGUE } from '../../../starter/shared/slips/catalogue';
import { Code } from '../../../starter/shared/slips/code';
import { findSlip } from '../../../starter/shared/slips/find-slip';
import { slipWords, type SlipKind } from '../../../starter/shared/slips/slip';
import { loadAssignment } from '../../src/checks/load-assignment';
import { suspectLines } from '../../src/checks/shared/slips/explain-failures';
import { kitFolder, listAssignments } from '../../src/course/course-folder';

/** Calls `f([[1], [2]], random)` as a game does, and refuses whatever it returns. */
function faultOf(text: string): Fault {
  const meter = new Meter(20);
  const program = new Program({ 'src/a.ts': text }, meter, () => undefined);
  const logic = new Logic(program, new Guard(program, meter, true));
  try {
    logic.module<any>('a', { f: { expects: () => 'something else' } }).f([[1], [2]], () => 0);
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
  throw new Error('There was no fault.');
}

const f = (...body: string[]) =>
  ['export function f(rows: any[], random): number {', ...body.map((line) => `  ${line}`), '}'].join('\n');

/** An example of each slip, with a § on the line to name. */
const EXAMPLES: Record<SlipKind, string> = {
  'unclosed-bracket': f('§for (const row of rows) {', '  row.at(0);', 'return 1;'),
  'extra-bracket': f('if (rows)', '  return 2;', '§}', 'return 1;').replace('  §}', '  }§'),
  'unclosed-text': f("§return 'it's';"),
  'unclosed-comment': f('§/* one', 'return 1;'),
  'curly-quotes': f('§return ‘a’;'),
  'missing-comma': f('§return [1 2];'),
  'stray-else': f('if (rows) { return 1; };', '§else { return 2; }'),
  'bare-condition': f('§if rows.length > 0 { return 1; }'),
  'declared-twice': f('let a = 1;', 'let a = 2;'),
  'await-outside-async': f('const a = await rows;'),
  'unreadable-code': f('§return 1 +;'),
  'not-exported': 'export const a = 1;\n§function f() {}',
  'default-export': '§export default function f() {}',
  'misspelt-export': '§export function F() {}',
  'missing-function': 'export function other() {}',
  'misspelt-name': f('§return Rows.length;'),
  'out-of-scope': f('if (rows) { const sum = 1; }', '§return sum;'),
  'missing-this': `class A { size = 1;\n§get() { return size; } }\n${f('return new A().get();')}`,
  'unknown-name': f('§return playing;'),
  'used-too-early': f('§rows.at(a);', 'const a = 1;'),
  'missing-file': `§import { g } from './gone';\n${f('return g();')}`,
  'undefined-property': f('§return rows[2][0];'),
  'null-property': f("§return /a/.exec('b').index;"),
  'undefined-target': f('const grid = [];', '§grid[0][0] = 1;'),
  'not-a-function': f('§return rows.length();'),
  'not-a-list': f('§for (const row of rows.length) {}'),
  'changed-const': f('const a = 1;', '§a++;'),
  'changed-text': f("const a = 'abc';", "§a[0] = 'x';"),
  'missing-new': `class A {}\n${f('§return A();')}`,
  'bad-length': f('§return new Array(-1);'),
  'empty-reduce': f('§return [].reduce((a, b) => a + b);'),
  'top-level-throw': `${f('return 1;')}\n§JSON.parse('{');`,
  'endless-recursion': `const g = (a) => a;\n${f('g(rows);', '§return f(rows, random);')}`,
  'stuck-loop': f('for (let i = 0; i < 2; i++) {', '  §for (let j = 0; j < 2; i++) {}', '}'),
  'backward-loop': f('§for (let i = 2; i >= 0; i++) {}'),
  'endless-loop': f('let i = 0;', '§while (i < 2) {', '  if (i === 1) continue;', '  i++;', '}'),
  'print-for-return': f('§console.log(rows.length);'),
  'no-return': `§${f('rows.at(0);')}`,
  'path-without-return': `§${f('if (rows.length > 5) return 1;')}`,
  'return-alone': f('§return', '  rows.length;'),
  'return-in-foreach': f('rows.forEach((row) => {', '  §return 1;', '});', 'return 0;'),
  'callback-without-return': f('§return rows.map((row) => { row[0]; });'),
  'return-in-first-turn': f(
    '§for (const row of rows) {',
    '  if (row[0] > 1) return 1;',
    '  else return 0;',
    '}',
  ),
  'shared-rows': f('§return new Array(2).fill(new Array(2).fill(0));'),
  'changed-argument': f('const mine = rows;', '§mine.reverse();', 'return 1;'),
  'inner-part-not-copied': f('const next = [...rows];', '§next[0][0] = 5;', 'return 1;'),
  'forgotten-await': `async function g() { return [1]; }\n${f('§const list = g();', 'return list.length;')}`,
  'own-random': f('§return Math.random();'),
  'assignment-in-condition': f('let a = 0;', '§if (a = 1) return 1;', 'return 0;'),
  'always-true-or': f("§return rows[0] === 'a' || 'b';"),
  'compared-with-literal': f('§return rows === [];'),
  'stray-semicolon': f('§for (let i = 0; i < 2; i++); { rows.at(0); }', 'return 1;'),
  'unused-result': f("const a = ' a';", '§a.trim();', 'return a;'),
  'not-called': f("§return 'A'.toLowerCase;"),
  'past-the-end': f('§for (let i = 0; i <= rows.length; i++) rows[i].at(0);', 'return 1;'),
  'in-for-of': f('let sum = 0;', '§for (const row in rows) sum += row.length;', 'return sum;'),
};

test.each(Object.keys(CATALOGUE))('a game explains %s in plain words, at its line', (kind) => {
  const example = EXAMPLES[kind];
  const fault = faultOf(example.replace('§', ''));
  const slip = fault.details.slip!;
  const line = example.split('\n').findIndex((text) => text.includes('§')) + 1;
  expect({ kind: slip?.kind, line: slip?.at?.line ?? 0 }).toEqual({ kind, line });
  expect(faultText(fault)).toContain(slipWords(slip).title);
  expect(faultText(fault)).not.toMatch(/\{(name|other)/);
});

test("a name is taken from an error's message only if the student's line holds it", () => {
  const code = new Code({ 'src/a.ts': f('throw new Error(rows);') }, () => false);
  const at = { file: 'src/a.ts', line: 2 };
  const slips = [
    'ReferenceError: SECRET is not defined',
    "TypeError: Cannot read properties of undefined (reading 'SECRET')",
    'TypeError: (0 , a_1.SECRET) is not a function',
    'Error: SECRET',
  ].flatMap((message) =>
    (['error', 'load-error'] as const).map((kind) => findSlip(code, { kind, message, at })),
  );
  expect(slips.filter(Boolean)).toHaveLength(7);
  expect(JSON.stringify([slips, findSlip(code, { kind: 'no-export', name: 'SECRET' })])).not.toContain(
    'SECRET',
  );
});

describe("the kit's right answers", () => {
  const kit = listAssignments(kitFolder).map((id) => loadAssignment(kitFolder, id).materials);
  const sources = kit.flatMap(({ solution }) =>
    Object.entries(solution).filter(([file]) => /^src.*ts$/.test(file)),
  );

  test('hold no line that is called a slip', () => {
    const suspects = kit.flatMap((materials) =>
      [materials.solution, ...materials.alternatives.map(({ files }) => files)].flatMap((files) =>
        suspectLines({ materials, files, syntax: [] }),
      ),
    );
    expect(suspects).toEqual([]);
  });

  test('have a lost closing brace traced to the line that opened it', () => {
    const closers = sources.flatMap(([file, text]) => {
      const lines = text.split('\n');
      return lines.flatMap((line, index) => (/^ *\}$/.test(line) ? { file, lines, index } : []));
    });
    fc.assert(
      fc.property(fc.constantFrom(...closers), ({ file, lines, index }) => {
        const code = new Code({ [file]: lines.toSpliced(index, 1).join('\n') });
        const indent = lines[index].indexOf('}');
        const opener = lines.slice(0, index).findLastIndex((line) => line.search(/\S/) === indent);
        const slip = findSlip(code, {
          kind: 'syntax',
          message: "'}' expected.",
          at: { file, line: lines.length - 1 },
        });
        expect([slip?.kind, slip?.at?.line]).toEqual(['unclosed-bracket', opener + 1]);
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});
