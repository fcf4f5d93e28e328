import path from 'node:path';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_SHAPE } from '../../src/course/project-shape';
import { openStarter } from '../../src/student/course-project';
import { runTry } from '../../src/student/trying/run-try';
import { whichAssignment } from '../../src/student/trying/which-assignment';
import { append, SETTINGS, smallCourse, SOLUTION, STUBS, template } from '../authoring/small-course';
import { checkout, playmark } from '../support/playmark';
import { writeFiles } from '../support/scratch';

const EXTRA = `export function spin(n: number): number {
  let i = 0;
  while (i < n) console.log(i);
  return i;
}
export function shout(n: number): number {
  console.log(n);
}
export function grow(list: number[]): void {
  list.push(1);
}
function helper(): void {}
export const rows = (): number[][] => new Array(2).fill([0, 0]);
export class Counter {
  #n = 0;
  next = (): number => ++this.#n;
}
`;
const course = smallCourse({
  [SETTINGS]: append('limits: { cpuSeconds: 0.2 }'),
  [STUBS]: template[SOLUTION],
  'starter/xo/src/extra.ts': EXTRA,
  'starter/xo/test/boards.ts':
    "import { winner } from '../src/xo';\nexport const topRow = () => winner([[...'XXX'], [...'...'], [...'...']]);\n",
  'starter/xo/src/broken.ts': "export const one = 1;\nthrow new Error('boom');\n",
});
const project = openStarter(course, 'xo', () => '.');

function open(words: string[], on = project) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const seen = { text: '' };
  output.on('data', (text) => (seen.text += text));
  return { input, seen, ended: runTry(on, words, { input, output }) };
}

async function typed(text: string, on = project) {
  const { input, seen, ended } = open([], on);
  input.end(text);
  return { status: await ended, text: seen.text };
}

test.each([
  ["place([['.', '.'], ['.', '.']], 0, 1, 'X')", "      0   1\n0 [ '.' 'X' ]\n1 [ '.' '.' ]\n"],
  ['grow([5])', 'grow changed its argument 1, which is now:\n[ 5, 1 ]\n'],
  ['const list: number[] = [];\ngrow(list);\nlist.length', /\n1\n$/],
  ['grow([\n2,\n])', '[ 2, 1 ]'],
  ['const c = new Counter(); c.next();\nc.next()', '1\n2\n'],
  ["{ a: 'b' }", "{ a: 'b' }"],
  ['await Promise.resolve(4)', '4\n'],
  ['topRow()', "'X'"],
  ['shout', /To call it, add round brackets.*: shout\(…\)\n$/],
  ['Counter', /^\[class Counter\]\n$/],
  ['rows()', 'Rows 0 and 1 are the same list'],
  ['shout(3)', /^3\nundefined\n.*prints its answer.*\n {2}src\/extra.ts:7 /],
  ["console.log('\\x1b[2J')", '\\x1b[2J'],
])('try answers %j', async (text, wanted) => {
  const { status, text: shown } = await typed(text);
  expect(shown).toMatch(wanted);
  expect(status).toBe(0);
});

test.each([
  ['winer([])', 'There is no winer. Did you mean winner?'],
  ['shout(hello)', "put it in quotes: 'hello'"],
  ['helper()', /helper is not exported\n {2}src\/extra.ts:12 /],
  ['one', /boom[^]*src\/broken.ts:2 /],
  ["shout('a", 'That cannot be read as code'],
  ['shout(1', "')' expected"],
  ['while (true);', 'What you typed did not finish'],
])('try explains %j, and its status is 1', async (text, wanted) => {
  const { status, text: shown } = await typed(text);
  expect(shown).toMatch(wanted);
  expect(status).toBe(1);
});

test('the prompt survives a loop, names its line, and is not buried by what it prints', async () => {
  const { text } = await typed('spin(1)\n1 + 1');
  expect(text).toMatch(/left out.\nspin did not finish[^]*i never changes\n {2}src\/extra.ts:3 [^]*\n2\n$/);
  expect(text.split('\n').length).toBeLessThan(120);
});

test('a save loads the code again, and variables stay', async () => {
  const { input, seen, ended } = open([]);
  input.write('const kept = 20\n');
  writeFiles(path.join(course, 'starter/xo'), { 'src/more.ts': 'export const twice = (n) => 2 * n;' });
  while (!seen.text.includes('Reloaded src/more.ts.')) await sleep(20);
  input.end('twice(kept)\nexit\n999\n');
  await ended;
  expect(seen.text).toMatch(/\n40\n$/);
});

test("it runs CommonJS in a project's own layout", async () => {
  const shape = {
    ...DEFAULT_SHAPE,
    adopted: true,
    source: ['lib/**'],
    tests: ['**/*.test.js'],
    provided: [],
  };
  const files = {
    'lib/sum.js':
      "const { EOL } = require('os');\nfunction sum(a, b) { return a + b; }\nmodule.exports = { sum, EOL };",
    'lib/stack.js': 'class Stack { size = 0; }\nmodule.exports = Stack;',
  };
  const materials = { ...project.brief.materials, shape, starter: {} };
  const own = { ...project, brief: { ...project.brief, materials }, read: () => files };
  expect((await typed('sum(1, 2)\nnew Stack().size', own)).text).toBe('3\n0\n');
});

test("in a checkout, a function's name can say which assignment is meant", async () => {
  expect(whichAssignment(checkout, "legalMoves(createBoard(), 'hint')")).toBe('othello');
  expect(() => whichAssignment(checkout, 'createBoard()')).toThrow('code-crusher or othello');
  const run = await playmark(['try', "maskWord('yo-yo', ['o'])"]);
  expect(run).toMatchObject({ status: 1, stdout: expect.stringContaining('maskWord is not written yet') });
});
