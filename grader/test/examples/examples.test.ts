import { readFileSync } from 'node:fs';
import path from 'node:path';
import { isSame } from '../../src/checks/examples/judge';
import { loadAssignment } from '../../src/checks/load-assignment';
import { attentionIn } from '../../src/app/grading/attention';
import { unmarked } from '../../src/marking/mark-student';
import { evidenceOf } from '../marking/facts';
import { feedbackFor } from '../../src/reports/feedback';
import { schemeFile, schemeHeader, settingsFile, solution, tinyAssignment } from '../course/tiny-course';
import { classOf, real } from '../grade/class-of';
import { ADD, exercises, shapedCourse } from '../shape/shaped-course';

const GENERATORS = 'grader/suites/sums/sums.examples.ts';
const generators = (exports: string) => ({ [GENERATORS]: `import fc from 'fast-check';\n${exports}\n` });
const BOTH =
  generators(`export const add = { args: fc.tuple(fc.integer({ min: -50, max: 50 }), fc.integer({ min: -50, max: 50 })) };
export const shout = { args: fc.tuple(fc.string({ unit: fc.constantFrom('a', 'b') })) };`);
const LEVEL = 'feedback: examples\ndiagnosis: false\nlimits: { cpuSeconds: 0.5 }\n';

const adding = (body: string, before = '') => before + solution.replace('return a + b;', body);
const callOf = ({ name, args }) => `${name}(${args.map(({ text }) => text).join(', ')})`;

async function found(kind, { materials }, files = {}) {
  const outcome: any = await real.examine(materials, files, { checks: [kind] });
  return outcome.evidence[kind];
}

function warningsOf(examples) {
  const ann: any = { id: 'ann', mark: unmarked('pending'), evidence: evidenceOf({ add: 'n' }, { examples }) };
  return attentionIn([ann], []).map(({ text }) => text);
}

describe('a class at feedback: examples', () => {
  const work = {
    right: solution,
    limit: adding('return a > 6 ? 0 : a + b;'),
    throws: adding('if (a < -2) throw new Error(`No ${a}`);\n  return a + b;'),
    loops: adding(
      'let sum = a;\n  for (let left = b; left !== 0; left--) sum++;\n  while (a === 7 || a > 20);\n  return sum;',
    ).replace('left !== 0; left--) sum++', 'left !== 0; left -= Math.sign(b)) sum += Math.sign(b)'),
    keeps: adding('return (total += a + b);', 'let total = 0;\n'),
    unwritten: adding("throw new Error('Not written yet: add');"),
    hoards: 'let seen = "";\n' + solution.replace('word.toUpperCase()', '(seen += word + "!")'),
  };
  let sums, students;
  const feedbackOf = (id: string) => readFileSync(path.join(sums.out, 'feedback', `${id}.md`), 'utf8');
  const examplesOf = (id: string) => students.find((student) => student.id === id).evidence.examples.found;
  beforeAll(async () => {
    sums = classOf(work, { ...BOTH, [settingsFile]: `title: Sums\n${LEVEL}` });
    await sums.grade();
    ({ students } = JSON.parse(readFileSync(path.join(sums.out, 'results.json'), 'utf8')));
  });

  test('a wrong result is shown with the smallest call that gives it', () => {
    expect(feedbackOf('limit')).toMatch(/add\(7, 0\)\nThe right result: 7\nYour result: +0\n/);
  });

  test('an error is shown with its line', () => {
    expect(examplesOf('throws')).toMatchObject([
      { error: 'Error: No -3', at: { file: 'src/sums.ts', line: 2 } },
    ]);
  });

  test('a call that never ends is shrunk too', () => {
    expect(examplesOf('loops').map(callOf)).toEqual([expect.stringMatching(/^add\((7|21), 0\)$/)]);
    expect(feedbackOf('loops')).toContain('It does not finish.');
  });

  test('code that is wrong only because of an earlier call is told to make the call twice', () => {
    expect(examplesOf('keeps')).toMatchObject([{ name: 'add', isSecondCall: true }]);
    expect(feedbackOf('keeps')).toContain('a second time');
  });

  test('right work and a stub get none', () => {
    expect([examplesOf('right'), examplesOf('unwritten')]).toEqual([[], []]);
  });

  test('code that hoards hidden inputs has none to give back', () => {
    expect(examplesOf('hoards').map(callOf)).toEqual(['shout("")']);
    expect(feedbackOf('hoards')).not.toMatch(/xylophone/i);
  });

  test('examples are cached', async () => {
    const { materials } = loadAssignment(sums.course, 'sums');
    expect(await real.examine(materials, { 'src/sums.ts': work.limit })).toMatchObject({
      cached: true,
      evidence: { examples: { found: [{ name: 'add' }], faults: [] } },
    });
  });

  test('at names, the marks are the same, and no example is sought or shown', async () => {
    const plain = classOf(work, {
      ...BOTH,
      [settingsFile]: `title: Sums\n${LEVEL.replace('examples', 'names')}`,
    });
    await plain.grade();
    const [before, after] = [sums, plain].map(({ out }) => readFileSync(path.join(out, 'marks.csv'), 'utf8'));
    expect(after).toBe(before);
    const assignment = loadAssignment(plain.course, 'sums');
    expect(assignment.materials.checks).not.toContain('examples');
    const page = feedbackFor(
      assignment,
      students.find(({ id }) => id === 'limit'),
    );
    expect(JSON.stringify(page)).not.toContain('add(7, 0)');
  });
});

describe('what the spec allows', () => {
  const source = (body: string) =>
    `export async function evens(items: number[]): Promise<number[]> {\n  ${body}\n}\nexport function sure(): boolean {\n  return true;\n}\n`;
  const RIGHT = 'return items.filter((item) => item % 2 === 0);';
  const REVERSED = RIGHT.replace(';', '.reverse();');
  const ARGS = 'args: fc.tuple(fc.array(fc.nat(9)))';
  const evens = (generator: string, alternative?: string) =>
    tinyAssignment(LEVEL, undefined, {
      [schemeFile]: `${schemeHeader}all,Works,tests,100\n`,
      'solution/sums/src/sums.ts': source(RIGHT),
      'grader/suites/sums/sums.test.ts': `import { sure } from '../../../solution/sums/src/sums';\ntest('sure', () => expect(sure()).toBe(true));\n`,
      ...generators(generator),
      ...(alternative && { 'grader/suites/sums/alternatives/other/sums.ts': source(alternative) }),
    });
  const failing = (body: string) => ({ 'src/sums.ts': source(body).replace('true', 'false') });
  const tidied = `export const evens = { ${ARGS}, tidy: (items) => items.sort() };`;

  test('another order is not called wrong when the author tidies results, but a changed argument is', async () => {
    expect(await found('examples', evens(tidied), failing(REVERSED))).toEqual({ found: [], faults: [] });
    expect((await found('examples', evens(tidied), failing(`items.sort();\n${RIGHT}`))).found).toMatchObject([
      {
        problem: expect.stringContaining('changes an argument'),
        differences: [{ position: 0, actual: { text: '[0, 1]' } }],
      },
    ]);
  });

  test("a judge's sentence is what the student reads", async () => {
    const judged = `export const evens = { ${ARGS}, judge: (result) => result.some((item) => item % 2) ? 'One is odd.' : undefined };`;
    const { found: examples } = await found('examples', evens(judged), failing('return items;'));
    expect(examples.map((example) => [callOf(example), example.problem])).toEqual([
      ['evens([1])', 'One is odd.'],
    ]);
  });

  test('a generator that calls an alternative wrong is a fault, and its example is never shown', async () => {
    const strict = evens(`export const evens = { ${ARGS} };`, REVERSED);
    expect(await found('generators', strict)).toEqual([
      expect.stringMatching(/sums.examples.ts: evens: the alternative other is judged wrong on evens\(\[/),
    ]);
    expect(await found('examples', strict, failing(REVERSED))).toEqual({
      found: [],
      faults: [expect.stringContaining('the alternative other is judged wrong')],
    });
    expect(await found('generators', evens(tidied, REVERSED))).toEqual([]);
  });

  test.each([
    [`export const even = { ${ARGS} };`, 'Did you mean "evens"?'],
    [`export const evens = { ${ARGS}, tidi: () => 0 };`, 'Did you mean "tidy"?'],
    ['export const evens = { args: fc.nat() };', 'Use fc.tuple'],
    ['export const evens = { args: fc.tuple(fc.nat()) };', 'the solution is judged wrong on evens('],
    [`import './sums.test';`, 'cannot be imported'],
  ])('%s is a fault that gives no example, and grade says so', async (generator, message) => {
    expect(await found('generators', evens(generator))).toEqual([expect.stringContaining(message)]);
    const examples = await found('examples', evens(generator), failing('return [1];'));
    expect(examples.found).toEqual([]);
    expect(warningsOf(examples)).toEqual([expect.stringContaining(message.replace('evens(', ''))]);
  });

  test('grade says if the search did not finish', () => {
    expect(warningsOf({ found: [] })).toEqual([expect.stringContaining('did not finish for ann')]);
    expect(warningsOf({ found: [], faults: [] })).toEqual([]);
  });
});

test('an adopted project takes generators from beside its mutants', async () => {
  const courseFiles = {
    'grader/suites/lab/lab.examples.js': `const fc = require('fast-check');\nexports.shout = { args: fc.tuple(fc.constantFrom('a', 'bb')) };`,
  };
  const lab = loadAssignment(
    shapedCourse({ ...exercises, settings: { feedback: 'examples' }, courseFiles }),
    'lab',
  );
  const files = { '01_add/add.js': ADD, '02_shout/shout.js': 'exports.shout = (word) => word;' };
  expect((await found('examples', lab, files)).found.map(callOf)).toEqual(['shout("a")']);
});

test('feedback: examples with no generators is refused, and says where to write them', () => {
  expect(() => tinyAssignment(LEVEL)).toThrow(
    `assignment.yaml:2: examples need generators. Write them in ${GENERATORS}`,
  );
});

test.each([
  [[0], [-0], true],
  [{ x: 0.1 + 0.2 }, { x: 0.3 }, true],
  [{ x: 1 }, { x: 1, y: undefined }, true],
  [new Set([1, 2]), new Set([2, 1]), true],
  [2 ** 40, 2 ** 40 + 1, false],
  [Infinity, 1, false],
  [[1], [1, undefined], false],
  [[], {}, false],
  [[1], ['1'], false],
])('that %p and %p are the same result is %p', (a, b, same) => expect(isSame(a, b)).toBe(same));
