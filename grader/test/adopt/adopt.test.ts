import { cpSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { adopt } from '../../src/app';
import { findShape } from '../../src/authoring/adopt/find-shape';
import { firstScheme } from '../../src/authoring/adopt/first-scheme';
import { summaryLines } from '../../src/authoring/adopt/summary';
import { solution as sums } from '../course/tiny-course';
import { classOf } from '../grade/class-of';
import { scratchFolder, writeFiles } from '../support/scratch';
import { adoptIn, faultsIn, marksIn } from './adopting';

process.env.PLAYMARK_PACKAGES = scratchFolder();

const manifest = '{ "scripts": { "test": "node --test" } }';
const solved = 'exports.isEven = (n) => n % 2 === 0;\n';
const suite = (body: string) =>
  `const { test } = require('node:test');\nconst assert = require('node:assert');\nconst { isEven } = require('./even');\n${body}`;
const given = suite(`
  test('two', () => assert.equal(isEven(2), true));
  test('three', () => assert.equal(isEven(3), false));
  test('mistaken', () => assert.equal(isEven(5), true));
  test.skip('four', () => assert.equal(isEven(4), true));`);
const lab = (changes = {}) =>
  scratchFolder({
    'project/package.json': manifest,
    'project/even.js': solved,
    'project/even.test.js': given,
    'project/node_modules/left/index.js': '',
    'project/.git/HEAD': '',
    'starter/package.json': manifest,
    'starter/even.js': 'exports.isEven = (n) => false;\n',
    'starter/even.test.js': given,
    ...changes,
  });

describe('an untidy project', () => {
  const folder = lab({
    'starter/solution/even-solution.js': solved,
    'project/package.json': '{ "scripts": { "test": "node --test && node --test extra" } }',
  });
  const read = (file: string) => readFileSync(path.join(folder, 'course', file), 'utf8');
  let printed: string;
  beforeAll(async () => (printed = summaryLines(await adoptIn(folder), 'course').join('\n')));

  test.each([
    ['its skipped tests', /--run-skipped.*\n {2}even.test.js: "four"/],
    ['the lock file that was made', /no package-lock.json, so one was made/],
    ['a second run of tests that is not followed', /Warning: "npm test" also runs "node --test extra"/],
    ['that no test is hidden', /Warning: No test is hidden/],
    ['the solution in its starter', /Warning: .*solution\/even-solution.js/],
    ['a test that its solution fails', /Warning: The solution fails 1 test.*"mistaken"/],
  ])('has its instructor told of %s', (_title, text) => expect(printed).toMatch(text));

  test('is copied unedited, without packages or history, and is sound', async () => {
    expect(read('solution/lab/even.test.js')).toBe(given);
    const has = (name: string) => existsSync(path.join(folder, 'course/solution/lab', name));
    expect(['package-lock.json', 'node_modules', '.git'].filter(has)).toEqual(['package-lock.json']);
    expect(await faultsIn(folder)).toEqual([]);
  });

  test('gives untouched work 0, though its stub passes a test', async () => {
    cpSync(path.join(folder, 'starter'), path.join(folder, 'class/idle'), { recursive: true });
    writeFiles(folder, {
      'class/right/even.js': solved,
      'class/half/even.js': 'exports.isEven = () => true;',
    });
    expect(await marksIn(folder)).toEqual({ idle: 0, right: 100, half: 50 });
  });

  test('keeps what the instructor has set when it is adopted again', async () => {
    writeFiles(folder, {
      'course/specs/lab/assignment.yaml': `${read('specs/lab/assignment.yaml').replace('runSkipped: false', 'runSkipped: true')}passMark: 50 # as agreed\n`,
      'course/specs/lab/scheme.csv': 'id;title;kind;marks;select\nmine;Mine;tests;70;even.test.js\n',
      'course/starter/lab/NOTES.md': 'Good luck.',
      'project/more.test.js': suite("test('zero', () => assert.equal(isEven(0), true));"),
    });
    const { warnings, findings } = await adoptIn(folder);
    expect(read('specs/lab/assignment.yaml')).toContain('passMark: 50 # as agreed');
    expect(read('specs/lab/scheme.csv')).toMatch(
      /mine;Mine;tests;70;even.test.js\nmore;more;tests;0;more.test.js\n$/,
    );
    expect(read('starter/lab/NOTES.md')).toBe('Good luck.');
    expect(findings.all.map(({ titles }) => titles[0])).toContain('four');
    expect(warnings.join('\n')).toMatch(/Fill in the marks of the new "more"/);
    expect(warnings.join('\n')).not.toMatch(/No test is hidden/);
  });

  test('is refused if a file was changed both in the course and in the project', async () => {
    writeFiles(folder, {
      'course/solution/lab/even.js': `${solved}// a`,
      'project/even.js': `${solved}// b`,
    });
    await expect(adoptIn(folder)).rejects.toThrow('solution/lab/even.js: this was changed in the course');
  });
});

test('the library adopts a project too, and warns of a starter that is already solved', async () => {
  const folder = lab({ 'starter/even.js': solved });
  const [project, starter, course] = ['project', 'starter', 'course'].map((name) => path.join(folder, name));
  const onProgress = jest.fn();
  const result = await adopt({ project, starter, course, id: 'lab', jobs: 1, onProgress });
  expect(result).toMatchObject({
    apart: ['even.test.js'],
    together: [],
    skipped: [expect.stringContaining('four')],
    warnings: expect.arrayContaining([expect.stringContaining('The starter holds a solution')]),
  });
  expect(existsSync(path.join(course, result.schemeFile))).toBe(true);
  expect(onProgress).toHaveBeenCalledWith(expect.stringContaining('Trying 1 suite'));
});

test('the summary, the class report and results.json name an assertion library that can be fooled', async () => {
  const { grade, out } = classOf({ ann: sums }, { 'grader/suites/sums/helper.ts': "import 'should';" });
  const { printed, result } = await grade();
  const read = (file: string) => readFileSync(path.join(out, file), 'utf8');
  for (const text of [printed, read('index.html')]) expect(text).toContain('with should can be forged');
  expect(result.forgeable).toMatchObject([{ library: 'should', files: ['grader/suites/sums/helper.ts'] }]);
  expect(JSON.parse(read('results.json')).forgeable).toEqual(result.forgeable);
});

test('a suite that runs the source from its text is kept out of the grader, and one that only reads it is not', async () => {
  const text = "require('node:fs').readFileSync(__dirname + '/even.js', 'utf8')";
  const { trials } = await adoptIn(
    lab({
      'project/even.test.js': suite(`test('reads', () => assert.match(${text}, /%/));`),
      'project/runs.test.js': suite(
        `test('runs', () => assert.ok(new Function('exports', ${text} + 'return exports')({}).isEven(2)));`,
      ),
    }),
  );
  expect(trials.map(({ reason }) => reason)).toEqual([
    undefined,
    expect.stringContaining('reads even.js as text'),
  ]);
});

test.each([
  ['a project that does not load', { 'project/even.js': "require('./gone');" }, /No test passes[^]*gone/],
  ['an unknown runner', { 'project/package.json': '{ "scripts": { "test": "ava" } }' }, /runs none of Jest/],
  ['a damaged package.json', { 'project/package.json': '{' }, /package.json: this cannot be read/],
])('%s is refused with the cause, and no course is made', async (_title, changes, message) => {
  const folder = lab(changes);
  await expect(adoptIn(folder)).rejects.toThrow(message);
  expect(existsSync(path.join(folder, 'course'))).toBe(false);
});

test('each file is given its role', () => {
  const tree = (files: object) =>
    new Map(Object.entries(files).map(([file, text]) => [file, Buffer.from(text)]));
  const shared = {
    'src/a.test.ts': "import './a.js'; import './test-utils';",
    'src/test-utils.ts': '',
    'src/store.ts': '// Do not edit this file.',
    'extras/optional.ts': 'export default (title, body) => {\n  it(title, body);\n};',
    'include/list.ts': '',
    'old/b.test.ts': "test('b', f)",
    'data/big.png': '',
    'README.md': '',
  };
  const project = tree({
    ...shared,
    'src/a.ts': "import '../include/list'; import '../lib/new';",
    'lib/new.ts': '1',
    'dist/a.js.map': '',
  });
  const settings = { runner: 'jest' as const, suites: ['src/a.test.ts'], setup: [], aliases: {} };
  expect(findShape(project, tree({ ...shared, 'src/a.ts': '' }), settings)).toMatchObject({
    source: ['lib/', 'src/'],
    provided: ['include/', 'src/store.ts'],
    tests: ['**/*.test.ts', '!old/'],
    testHelpers: ['extras/', 'old/', 'src/test-utils.ts'],
    fixtures: ['data/'],
  });
});

test.each([1, 3, 26, 150])(
  'a first scheme for %i suites totals 100, and each has marks and its own id',
  (suites) => {
    const tests = Array.from({ length: suites * 2 + 40 }, (_, n) => ({
      file: `${n < suites * 2 ? n % suites : 0}/mark.test.js`,
      titles: [`t${n}`],
    }));
    const rows = firstScheme(tests, [], tests, []);
    expect(rows.reduce((sum, { marks }) => sum + Math.round(marks * 100), 0)).toBe(10_000);
    expect(new Set(rows.filter(({ id, marks }) => marks > 0 && id !== 'mark').map(({ id }) => id)).size).toBe(
      suites,
    );
  },
);
