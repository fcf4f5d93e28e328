import path from 'node:path';
import { zipOf } from '../../src/basics/zip-bytes';
import { readClass } from '../../src/intake/read-class';
import { readWorkAt } from '../../src/intake/read-work';
import { expectedBy } from '../../src/intake/work/expected';
import { compareClass } from '../../src/similarity/compare-class';
import { scratchFolder } from '../support/scratch';
import { ADD, exercises, shapedAssignment, SHOUT, under, type Project } from './shaped-course';

type Contents = Record<string, string | Uint8Array>;
const zip = (files: Contents) =>
  zipOf(new Map(Object.entries(files).map(([file, text]) => [file, Buffer.from(text)])));
const read = (files: Contents, project = exercises) =>
  readWorkAt(scratchFolder(files), expectedBy(shapedAssignment(project)));

const WORK = { '01_add/add.js': ADD, '02_shout/shout.js': SHOUT };
const CLONE = { ...exercises.given, ...WORK };

test('a clone of the project gives its source and tests, with nothing to say', async () => {
  const work = await read({ ...CLONE, 'package-lock.json': '{}', 'jest.config.js': 'module.exports = {};' });
  expect(Object.keys(work.files)).toEqual(['01_add/add.js', '01_add/add.spec.js', '02_shout/shout.js']);
  expect(work).toMatchObject({ notes: [], attention: [], otherWork: undefined, stubs: undefined });
});

test.each<[string, () => Contents | Promise<Contents>]>([
  ['wrapped in folders', () => under('week 1/lab-main', CLONE)],
  ['in a folder called build', () => under('build', CLONE)],
  ['in a zip in a zip', async () => ({ 'a.zip': await zip({ 'b.zip': await zip(under('lab', CLONE)) }) })],
  [
    'with a zip for each exercise',
    async () => ({ '1.zip': await zip({ '01_add/add.js': ADD }), '2.zip': await zip({ 'shout.js': SHOUT }) }),
  ],
  ['as loose files that an LMS renamed', () => ({ 'add-1.js': ADD, 'Shout (2).JS': SHOUT })],
  [
    'in other letter case, with CRLF',
    () => ({ '01_ADD/Add.js': ADD.replaceAll('\n', '\r\n'), '02_shout/shout.js': SHOUT }),
  ],
  ['beside a build of it', () => ({ ...WORK, 'dist/01_add/add.js': 'module.exports=(a,b)=>a+b' })],
  ['beside an untouched starter', () => ({ ...WORK, ...under('original', exercises.starter!) })],
  ['inside an untouched starter', () => ({ ...exercises.starter, ...under('mine', WORK) })],
])('work is found %s', async (_, files) => {
  expect(await read(await files())).toMatchObject({ state: 'received', files: WORK, attention: [] });
});

test.each<[string, Contents]>([
  ['side by side', { ...under('first', WORK), ...under('second', { '01_add/add.js': `${ADD}// new\n` }) }],
  ['downloaded twice', { ...WORK, '01_add/add (1).js': `${ADD}// new\n` }],
])('two different copies %s are left to a person', async (_, files) => {
  expect(await read(files)).toMatchObject({
    state: 'unreadable',
    reason: expect.stringMatching(/two different copies of 01_add\/add.js/),
  });
});

test('a different copy in a subfolder is pointed out', async () => {
  const work = await read({ ...WORK, 'old/01_add/add.js': `${ADD}// old\n` });
  expect(work).toMatchObject({ files: WORK, attention: [expect.stringContaining('old/01_add/add.js')] });
});

test('work under another name is never marked as the stub', async () => {
  const work = await read({ ...exercises.starter, 'answer.js': ADD });
  expect(work).toMatchObject({
    state: 'unreadable',
    reason: expect.stringContaining('answer.js has code for add'),
  });
});

test('what the code imports is taken from anywhere, and the rest is named', async () => {
  const work = await read({
    ...CLONE,
    '01_add/add.js': `module.exports = require('../my/deep/sum');`,
    'my/deep/sum.js': `const zero = require('./zero.json');\nmodule.exports = (a, b) => a + b + zero;`,
    'my/deep/zero.json': '0',
    'scratch.js': 'console.log(1);',
    'lib/trim.js': 'exports.trim = () => "";',
    'data/dot.png': 'another picture',
  });
  expect(Object.keys(work.files)).toEqual(expect.arrayContaining(['my/deep/sum.js', 'my/deep/zero.json']));
  expect(work.files['lib/trim.js']).toBeUndefined();
  expect(work.notes).toEqual([
    "The course's own copy of data/dot.png and lib/trim.js is always used, so the edits to it had no effect.",
    'Not marked: scratch.js.',
  ]);
});

const nested: Project = {
  shape: { source: ['index.js', 'src/'], tests: 'tests/*.test.js', aliases: { '^@/(.*)$': '<rootDir>/$1' } },
  starter: { 'index.js': '', 'src/a/main.js': '', 'src/b/main.js': '' },
  solution: {
    'index.js': '1',
    'src/a/main.js': '2',
    'src/b/main.js': '3',
    'src/made.js': '4',
    'tests/a.test.js': '',
  },
};

test("a helper with a project file's name is no rival, and an alias is followed", async () => {
  const files = {
    'index.js': `require('./utils'); require('@/more/x');`,
    'utils/index.js': '// mine',
    'more/x.js': '',
  };
  expect(await read(files, nested)).toMatchObject({ files, notes: [], attention: [] });
});

test('loose files go to their places with their helpers and tests, unless two places fit', async () => {
  const work = await read(
    {
      'made.js': `require('./lib/help');`,
      'help.js': '// help',
      'main.js': '// which?',
      'mine.test.js': `require('./made');`,
    },
    nested,
  );
  expect(work.files).toEqual({
    'src/made.js': `require('./lib/help');`,
    'src/lib/help.js': '// help',
    'tests/mine.test.js': `require('../src/made.js');`,
  });
  expect(work.notes).toContain('Not marked: main.js.');
});

test("one student's project is told from a class, and JavaScript is compared", async () => {
  const assignment = shapedAssignment(exercises);
  const long = Array.from(
    { length: 12 },
    (_, n) => `function f${n}(a) { for (const x of a) if (x > ${n}) return x * ${n}; return a.length; }`,
  ).join('\n');
  const copied = { ...CLONE, '01_add/add.js': `${long}\n${ADD}` };
  const folder = scratchFolder({ ...under('ada', copied), ...under('bo', copied), ...under('cy', CLONE) });
  const idsIn = async (place: string) => (await readClass(place, assignment)).submissions.map(({ id }) => id);
  expect(await idsIn(folder)).toEqual(['ada', 'bo', 'cy']);
  expect(await idsIn(path.join(folder, 'ada'))).toEqual(['ada']);
  const { pairs } = await compareClass({
    assignment,
    submissions: (await readClass(folder, assignment)).submissions,
  });
  expect(pairs[0]).toMatchObject({ a: { id: 'ada' }, b: { id: 'bo' }, similarity: 1 });
});
