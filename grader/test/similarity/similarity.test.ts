import { readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { loadAssignment } from '../../src/checks/load-assignment';
import { kitFolder } from '../../src/course/course-folder';
import { citationsOf } from '../../src/similarity/citations';
import { compareClass } from '../../src/similarity/compare-class';
import { passagesOf } from '../../src/similarity/tokens';
import { tiles } from '../intake/invented-class';
import { under } from '../intake/packing';
import { scratchFolder } from '../support/scratch';
import { disguised, program, submission } from './programs';

const [starter, reference, alternative] = [program(9001), program(9002), program(9003)];
const base = tiles();
const assignment = {
  ...base,
  materials: {
    ...base.materials,
    starter: { 'src/game.ts': starter.join('') },
    solution: { 'src/game.ts': reference.join('') },
    alternatives: [{ name: 'other', files: { 'src/game.ts': alternative.join('') } }],
  },
};
const independent = (many: number, shared: string[] = []) =>
  Array.from({ length: many }, (_, index) => submission(`s${index}`, [...shared, ...program(index)]));
const compare = async (submissions: ReturnType<typeof submission>[], rest = {}) =>
  (await compareClass({ assignment, submissions, ...rest })).pairs.map(({ a, b, similarity }) => [
    a.id,
    b.id,
    similarity,
  ]);

test('disguised copies planted in a class of independent solutions are the top pairs, and the only ones', async () => {
  const partly = [...program(50).slice(0, 5), ...program(777, 3)];
  const pairs = await compare([
    ...independent(120),
    submission('copy', disguised(program(7))),
    submission('part', disguised(partly)),
  ]);
  expect(pairs).toEqual([
    ['s7', 'copy', 1],
    ['s50', 'part', expect.closeTo(0.6, 0)],
  ]);
});

test("a copy of an alternative is seen whole, with or without the solution's files that it does not use", async () => {
  const sheepdog = loadAssignment(kitFolder, 'sheepdog');
  const { starter: given, solution, alternatives } = sheepdog.materials;
  for (const base of [given, solution]) {
    const copy = { ...submission('copy', []), files: { ...base, ...alternatives[0].files } };
    expect(await compare([copy], { assignment: sheepdog })).toEqual([
      ['copy', '(alternative tiles-and-history)', 1],
    ]);
  }
});

test('starter code counts for nothing, even in a class of two', async () => {
  expect(
    await compare([...independent(2, starter), submission('x', starter), submission('y', starter)]),
  ).toEqual([]);
});

test('what most of the class shares counts for nothing', async () => {
  expect(await compare(independent(12, program(555)))).toEqual([]);
});

test.each([20, 36])('%i of 40 copying the reference are all seen, and bury no other pair', async (many) => {
  const copiers = Array.from({ length: many }, (_, index) => submission(`c${index}`, disguised(reference)));
  const pairs = await compare([...copiers, ...independent(39 - many), submission('copy', program(1))]);
  expect(pairs).toEqual([['s1', 'copy', 1], ...copiers.map(({ id }) => [id, '(reference)', 1])]);
});

test('an alternative and an earlier year join the comparison', async () => {
  const earlier = scratchFolder({
    ...under('2025/old', disguised(program(2))),
    ...under('2025/twin', disguised(program(99))),
    ...under('2025/twin2', disguised(program(99))),
  });
  const pairs = await compare([...independent(4), submission('alt', alternative)], {
    archives: [path.join(earlier, '2025')],
  });
  expect(pairs).toEqual([
    ['s2', '2025/old', 1],
    ['alt', '(alternative other)', 1],
  ]);
});

test('members of a group are not a pair', async () => {
  expect(await compare(['a', 'b'].map((id) => submission(id, program(1), { group: 'Team' })))).toEqual([]);
});

test('a ring of copiers gives a list that grows no faster than the class', async () => {
  const ring = Array.from({ length: 60 }, (_, index) => submission(`r${index}`, program(4242, 3)));
  const pairs = await compare([...independent(70), ...ring]);
  expect(pairs.length).toBeLessThanOrEqual(5 * ring.length);
  expect(new Set(pairs.flatMap(([a, b]) => [a, b]))).toEqual(new Set(ring.map(({ id }) => id)));
});

test('the lines that are marked are the copied ones', async () => {
  const [copied, own] = [
    program(1, 1),
    ['const names = ["a", "b"]\n  .concat(["c"], ["d"])\n  .sort()\n  .join("-");\n'],
  ];
  const { pairs } = await compareClass({
    assignment,
    submissions: [submission('a', copied), submission('b', [...own, ...copied])],
  });
  const ownLines = own[0].split('\n').length - 1;
  expect(pairs[0].shared!.b[0].lines).toEqual(pairs[0].shared!.a[0].lines.map((line) => line + ownLines));
});

test('an unchanged class comes from the cache, and a changed or damaged one is worked out again', async () => {
  const cacheFolder = scratchFolder();
  const file = path.join(cacheFolder, 'similarity');
  const students = [...independent(3), submission('copy', program(1))];
  const first = await compare(students, { cacheFolder });
  const { ino } = statSync(file);
  expect(await compare(students, { cacheFolder })).toEqual(first);
  expect(statSync(file).ino).toBe(ino);
  writeFileSync(file, readFileSync(file, 'utf8').replace('"similarity":1', '"similarity":0'));
  expect(await compare(students, { cacheFolder })).toEqual(first);
  expect(await compare(independent(4), { cacheFolder })).toEqual([]);
});

test("a class's members may be in any order, and quotation marks in patterns and templates do not derail the tokens", () => {
  const members = [
    "a(): string { return `${{ x: 1 }.x}'`; }",
    "b(): RegExp { return /['{]/; }",
    'private c = 4 / 2;',
  ];
  const passages = (order: string[]) =>
    passagesOf(`class A { ${order.join(' ')} }`)
      .map(({ tokens }) => tokens.join(' '))
      .sort();
  expect(passages(members)).toHaveLength(4);
  expect(passages(members.toReversed())).toEqual(passages(members));
});

test("sources are found in comments and reports, but not in code or the starter's own text", () => {
  const given = '// See https://example.edu/spec';
  const files = { 'src/a.ts': `${given}\nconst source: string = '';\n/* Adapted from the lecture. */` };
  const documents = [
    { format: 'markdown', name: 'report', file: 'report.md', text: '# Report\nI worked with Li.' },
  ] as const;
  expect(
    citationsOf({ kind: 'student', id: 'a', name: '', files, documents }, { 'src/a.ts': given }),
  ).toEqual([
    { file: 'src/a.ts', line: 3, text: 'Adapted from the lecture.' },
    { file: 'report.md', line: 2, text: 'I worked with Li.' },
  ]);
});
