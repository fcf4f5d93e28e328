import path from 'node:path';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { openExaminer } from '../../src/runner/open-examiner';
import { checkOnce } from '../../src/student/check';
import { openStarter } from '../../src/student/course-project';
import { paintWith } from '../../src/student/paint';
import { watch } from '../../src/student/watch';
import {
  append,
  type Changes,
  OWN_TESTS,
  SCHEME,
  SETTINGS,
  smallCourse,
  SOLUTION,
  SPEC,
  STUBS,
  swap,
  template,
} from '../authoring/small-course';
import { writeFiles } from '../support/scratch';

let examiner;
beforeAll(async () => (examiner = await openExaminer({ jobs: 1 })));
afterAll(() => examiner.close());

const open = (course: string) => openStarter(course, 'xo', () => '.');
const check = (changes: Changes, showHint = false) =>
  checkOnce(examiner, open(smallCourse(changes)), { paint: paintWith(false), showHint });
const solved = template[SOLUTION];
const placeDoes = (body: string) => ({ [STUBS]: swap("throw new Error('Not written yet: place');", body) });

test("an untouched starter shows each function as not started, in the spec's order", async () => {
  const view = await check({ [SPEC]: '# Xo\nplace is last.\n### `winner(board)`\n### `place(board)`\n' });
  expect(view).toMatch(
    /\[-{30}\] {2}0 of 2\n\n {2}\[ {2}\] winner +not started\n {2}\[ {2}\] place +not started/,
  );
  expect(view).toMatch(/Next: write winner\n {2}src\/xo.ts:13/);
  expect(view.replace(/\s+/g, ' ')).toContain('70 marks depend on hidden tests');
  expect(view).not.toContain('How many lines');
});

test('the next failure is drawn as two grids with the differing cells marked, and the hint comes on request', async () => {
  const view = await check({ [STUBS]: swap('next[row][column]', 'next[row][0]')(solved) }, true);
  expect(view).toMatch(/\[#{15}-{15}\] {2}1 of 2/);
  expect(view).toMatch(/\[!!\] place +failing +0 of 1 public test\n {2}\[ok\] winner +passing/);
  expect(view).toMatch(/Expected +Yours\n.*\n +\["?\."?\]\["?X"?\] "?\."? +\["?X"?\]\["?\."?\] "?\."?\n/);
  expect(view).toContain('Hint: Did you copy each row');
});

test('a stub that returns a dummy value is not started, even with no public test', async () => {
  const dummies = (text: string) => text.replace(/throw new Error\(.*\);/g, 'return null as any;');
  const view = await check({ [STUBS]: dummies, 'starter/xo/test': null });
  expect(view).toMatch(/0 of 2\n\n {2}\[ {2}\] \w+ +not started/);
  expect(view).toContain('Next: write');
});

test('it survives a loop', async () => {
  const view = await check({
    [SETTINGS]: append('limits: { cpuSeconds: 0.2 }'),
    [STUBS]: swap('return next;', 'for (;;);')(solved),
  });
  expect(view).toMatch(/This loop does not end\n {2}src\/xo.ts:11 /);
  expect(view).toMatch(/winner +passing/);
});

test('a syntax error comes first, with its line', async () => {
  const view = await check({ [STUBS]: swap('return next;', 'return next +;')(solved) });
  expect(view).toMatch(/Next: mend a syntax error\n.*\n {2}src\/xo.ts:11 {2}return next \+;/);
  expect(view).toMatch(/winner +passing/);
});

test("what a student's code prints cannot drive the terminal", async () => {
  const view = await check(placeDoes("console.log('\\x1b[2Jhello'); throw new Error('\\x1b]0;title\\x07');"));
  expect(view).toContain('hello');
  expect(view).not.toContain('\x1b');
});

test('it shows types, style, coverage, structure, tiers and refused imports', async () => {
  const view = await check({
    [SETTINGS]: append(
      'tiers: [{ id: a, title: Basic, ceiling: 49 }, { id: b, title: Full, ceiling: 100 }]\nstructure: [{ id: classes, minClasses: 2, cap: 39 }]',
    ),
    [SCHEME]: (text) => text.replace('30,,place', '30,a,place').replace('40,,winner', '40,b,winner'),
    [STUBS]: solved,
    'starter/xo/src/extra.ts':
      "export * from 'node:net';\nexport var n: number = 'one';\nexport function never(): void {\n  n++;\n}\n",
    'starter/xo/test/own.test.ts': template[OWN_TESTS],
  });
  expect(view).toMatch(/Imports +1 will be refused.*\n +src\/extra.ts:1/);
  expect(view).toMatch(/Types +\d errors?\n[^]* +src\/extra.ts:2 .*TS2322/);
  expect(view).toMatch(/Style +1 fault\n +src\/extra.ts:2 .*no-var/);
  expect(view).toMatch(
    /Your tests +2 of 2 pass\n +Coverage +\d+ of \d+ statements.*\n +src\/extra.ts +not run/,
  );
  expect(view).toMatch(/0 classes are used; at least 2 are needed.\n.*cannot be over 39/);
  expect(view).toMatch(/Tier Basic +1 of 1 public test; ceiling 49/);
  expect(view).toMatch(/For a hint on (types|style|coverage), run/);
});

test("a student's test file is counted once, in any letter case", async () => {
  const withTests = (name: string) =>
    check({ [STUBS]: solved, [`starter/xo/test/${name}`]: template[OWN_TESTS] });
  const view = await withTests('Mine.Test.ts');
  expect(view).toMatch(/Your tests +2 of 2 pass/);
  expect(view).toBe(await withTests('mine.test.ts'));
});

test('coverage that is not marked does not look like unfinished work', async () => {
  const view = await check({
    [SCHEME]: (text) => text.replace(',coverage,', ',manual,'),
    [STUBS]: solved,
    'starter/xo/src/extra.ts': 'export function spare(): number {\n  return 1;\n}\n',
    'starter/xo/test/own.test.ts': template[OWN_TESTS],
  });
  expect(view).toMatch(/Coverage +not marked in this assignment\n[^]*Every test here passes/);
  expect(view).not.toMatch(/not run|hint/);
});

test('watch runs again after a save, gives a hint on h, and stops on q', async () => {
  const course = smallCourse();
  const input: any = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => input });
  const output: any = Object.assign(new PassThrough(), { isTTY: true, rows: 24, columns: 40 });
  let screen = '';
  output.on('data', (text) => (screen += text));
  const until = async (text: string) => {
    while (!screen.includes(text)) await sleep(20);
  };

  const watching = watch(examiner, open(course), { input, output });
  await until('0 of 2');
  // In so narrow a window the long lines wrap, so the short view must be shown.
  expect(screen).toContain('a: show all');
  const drawn = stripVTControlCharacters(screen.split('\x1b[3J').at(-1)!).split('\n');
  expect(drawn.length).toBeLessThanOrEqual(24);
  expect(drawn.filter((line) => line.length > 40)).toEqual([]);
  input.write('h');
  await until('Did you copy each row');
  writeFiles(path.join(course, 'starter/xo'), { 'src/xo.ts': solved });
  await until('2 of 2');
  input.write('q');
  await expect(watching).resolves.toBeUndefined();
});
