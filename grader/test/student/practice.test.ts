import path from 'node:path';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { interfaceModules } from '../../../starter/shared/load-game';
import { briefOf } from '../../src/authoring/brief';
import { routinesOf } from '../../src/authoring/declarations';
import { readTree } from '../../src/basics/folders';
import { loadAssignment } from '../../src/checks/load-assignment';
import { listAssignments } from '../../src/course/course-folder';
import { DEFAULT_SHAPE } from '../../src/course/project-shape';
import { openExaminer } from '../../src/runner/open-examiner';
import { wallLimitMs } from '../../src/sandbox/control';
import { checkOnce } from '../../src/student/check';
import { readCheckOptions } from '../../src/student/check-options';
import { openStarter } from '../../src/student/course-project';
import { lossesInZip } from '../../src/student/losses';
import { mutateOnce } from '../../src/student/mutate-once';
import { pack } from '../../src/student/pack';
import { paintWith } from '../../src/student/paint';
import { runTests } from '../../src/student/progress';
import { viewOf } from '../../src/student/report-view';
import { testReport } from '../../src/student/test-report';
import { unrunTests } from '../../src/student/unrun-tests';
import { watch } from '../../src/student/watch';
import { PUBLIC, smallCourse, SOLUTION, STUBS, template } from '../authoring/small-course';
import { checkout } from '../support/playmark';
import { scratchFolder, writeFiles } from '../support/scratch';

let examiner;
beforeAll(async () => (examiner = await openExaminer({ jobs: 1 })));
afterAll(() => examiner.close());

const paint = paintWith(false);
const flat = (view: string) => view.replace(/\s+/g, ' ');

const assignment = loadAssignment(checkout, 'hangman');

/** Hangman's solution, with some of its text replaced, as a handout. */
function solved(swaps: [string | RegExp, string][] = [], more = {}) {
  const sources = Object.entries(assignment.materials.solution)
    .filter(([file]) => file.startsWith('src/'))
    .map(([file, text]) => [file, swaps.reduce((all, [find, put]) => all.replace(find, put), text)]);
  const files = { ...Object.fromEntries(sources), ...more };
  return {
    brief: briefOf(assignment),
    folder: scratchFolder(),
    read: () => files,
    prefix: '',
    hintCommand: 'hint',
  };
}

/** `check` without types and style. */
async function tested(project) {
  const report = await testReport(examiner, project, project.read());
  const view = viewOf(report, project, project.read(), {
    paint,
    showHint: false,
    askForHint: '',
    columns: 80,
  });
  return {
    report,
    text: flat(view.whole.join('\n')),
    states: Object.fromEntries(report.steps.map((step) => [step.name, step.state])),
  };
}

describe("the game's contracts", () => {
  test.each(listAssignments(checkout))('of %s name only what its starter exports', (id) => {
    const starter = readTree(path.join(checkout, 'starter', id), (file) => /^(src|ui)\//.test(file));
    const { contracts } = interfaceModules(starter, '.').load('ui/contracts.ts');
    const exported = routinesOf(starter).map(({ file, owner }) => `${file} ${owner}`);
    const named = Object.entries(contracts).flatMap(([file, table]) =>
      Object.keys(table).map((name) => `src/${file}.ts ${name}`),
    );
    expect(named.length).toBeGreaterThan(0);
    expect(named.filter((name) => !exported.includes(name))).toEqual([]);
  });

  test('fail work that its public tests pass, and blame only the function that broke them', async () => {
    const { text, states, report } = await tested(
      solved([
        ['Math.floor(random()', 'Math.floor(0 * Math.random() + random()'],
        ["let masked = '';", "let masked = '';\n  (tried as string[]).push('-');"],
      ]),
    );
    expect(states).toMatchObject({ pickWord: 'failing', maskWord: 'failing', readGuess: 'passing' });
    expect(text).toMatch(
      /This line changes tried.* src\/hangman.ts:\d+ .*maskWord breaks a rule. It changed argument 2/,
    );
    const picking = report.steps.find(({ name }) => name === 'pickWord').tests[0];
    expect(picking.slip).toMatchObject({
      kind: 'own-random',
      at: { text: expect.stringContaining('Math.random') },
    });
  });

  test("refuse a board whose rows are one list, and reach the methods of a game that the student's test made", async () => {
    const brief = briefOf(loadAssignment(smallCourse(), 'xo'));
    const starter = {
      'src/a.ts': '',
      'ui/contracts.ts': `export const contracts = { a: {
        grid: { expects: (rows) => (new Set(rows).size === 2 ? undefined : 'separate rows') },
        start: { members: { move: { expects: (moved) => (moved === true ? undefined : 'true') } } },
        roll: { isGivenRandom: true },
      } };`,
    };
    const files = {
      'src/a.ts': `export function grid() { return new Array(2).fill([0]); }
        class Game { #moves = 0; move() { return ++this.#moves; } moves() { return this.#moves; } }
        export const start = () => new Game();
        export const roll = (random) => random();`,
      'test/own.test.ts': `import * as a from '../src/a';
        test('grid', () => expect(a.grid()).toEqual([[0], [0]]));
        test('game', () => { const game = a.start(); game.move(); expect(game.moves()).toBe(1); });
        test('roll', () => expect(a.roll(jest.fn(() => Math.random()))).toBeLessThan(1));`,
    };
    const { report, text } = await tested({
      brief: { ...brief, materials: { ...brief.materials, starter } },
      read: () => files,
      prefix: '',
    });
    expect(report.breaches.map(({ verdict, slip }) => [verdict.call.name, slip?.kind])).toEqual([
      ['grid', 'shared-rows'],
      ['move', undefined],
    ]);
    expect(text).toContain('Your tests 3 of 3 pass');
  });

  test('warn of a test that assumes what the spec leaves open, and of no other', async () => {
    const own = `import { applyGuess, pickWord } from '../src/hangman';
      const tried = () => applyGuess({ word: 'cat', tried: ['a'], misses: 0 }, 't').tried;
      const bank = [{ topic: 'A', word: 'a' }, { topic: 'A', word: 'b' }];
      test('in order', () => expect(tried()).toEqual(['a', 't']));
      test('sorted', () => expect([...tried()].sort()).toEqual(['a', 't']));
      test('the first', () => expect(pickWord(bank, 'A', () => 0).word).toBe('a'));
      test('each', () => expect([0, 0.5].map((n) => pickWord(bank, 'A', () => n).word).sort()).toEqual(['a', 'b']));`;
    const { report, text } = await tested(solved([], { 'test/own.test.ts': own }));
    expect(report.evidence.practice.assumptions.map(({ test }) => test.titles[0])).toEqual([
      'in order',
      'the first',
    ]);
    expect(text).toMatch(
      /asks for more than the spec does: in order .*order of the letters.* test\/own.test.ts:4 /,
    );
  });
});

test("check takes a function's name, and shows what it printed in tests that pass", async () => {
  const project = solved([["let masked = '';", "console.log('\\x1b[2J', word);\n  let masked = '';"]]);
  const check = (name: string) => checkOnce(examiner, project, { paint, showHint: false, name });
  const view = await check('maskWord');
  expect(view).toMatch(
    /\[ok\] maskWord > [^]*Your code printed:\n {2}In maskWord > .*\n {4}\\x1b\[2J purple\n/,
  );
  expect(view).not.toMatch(/gameStatus|Types/);
  await expect(check('maskword')).rejects.toThrow('Did you mean "maskWord"?');
});

test('a flag that check does not know is refused, with the likely one', () => {
  expect(readCheckOptions(['--all', 'place'])).toEqual({ all: true, name: 'place' });
  expect(() => readCheckOptions(['--mutat'])).toThrow('Did you mean "--mutate"?');
});

test('a test file that will not run is given the name that it needs', () => {
  const folder = scratchFolder();
  const tests = "test('a', () => {});";
  const misnamed = [
    'mine.test.ts',
    'src/b.test.ts',
    'test/c.test.js',
    'test/d.test.ts.txt',
    'test/deep/e_tests.ts',
    'test/mine.ts',
    'tests/fTest.ts',
  ];
  writeFiles(folder, {
    ...Object.fromEntries(misnamed.map((file) => [file, tests])),
    'test/Good.Spec.ts': "import './shared';",
    'test/shared.ts': tests,
    'test/helper.ts': 'export const one = 1;',
  });
  const found = unrunTests(folder, { shape: DEFAULT_SHAPE, starter: {} } as never);
  expect(found.map(({ file }) => file).sort()).toEqual(misnamed);
  expect(found.map(({ remedy }) => /test\/(.*)\.test\.ts\.$/.exec(remedy)[1]).sort()).toEqual([
    'b',
    'c',
    'd',
    'deep/e',
    'f',
    'mine',
    'mine-2',
  ]);
});

test('copies of public tests earn no coverage in a checkout, as in marking', async () => {
  const copies = template[PUBLIC].replace(/^\/\/.*\n/gm, '').replaceAll("test('", "test('my ");
  const course = smallCourse({ [STUBS]: template[SOLUTION], 'starter/xo/test/mine.test.ts': copies });
  const { report, text } = await tested(openStarter(course, 'xo', () => '.'));
  expect(report.evidence.coverage.statements.covered).toBe(0);
  expect(text).toMatch(/1 of 1 public test.*Your tests none yet.*2 tests of yours repeat a public test/);
});

test("--mutate shows the changes to the student's own code that their tests miss, and survives one that loops", async () => {
  const code =
    'export function isBig(n: number): boolean {\n  return n >= 10;\n}\nexport function wait(go: boolean): void {\n  while (!go);\n}\n';
  const withTests = (body: string) => {
    const files = {
      'src/more.ts': code,
      'test/own.test.ts': `import { isBig, wait } from '../src/more';\ntest('own', () => { ${body} });`,
    };
    const project = { ...solved(), read: () => files };
    return mutateOnce(examiner, project, {
      paint,
      showsAll: true,
      name: /(\w+)\(/.exec(body.replace('expect(', ''))[1],
    });
  };
  const weak = await withTests('expect(isBig(50)).toBe(true); expect(isBig(9)).toBe(false);');
  expect(weak).toContain('caught 2 of 4 small changes to isBig');
  expect(weak).toContain('src/more.ts:2, in isBig\n  Yours    return n >= 10;\n  Changed  return n > 10;');
  expect(await withTests('expect(isBig(10)).toBe(true); expect(isBig(9)).toBe(false);')).toContain(
    'caught 4 of 4',
  );
  expect(await withTests('wait(true);')).toContain('caught 1 of 1');
});

describe('pack', () => {
  const packed = async (project, on = examiner) =>
    flat((await pack(project, (zip) => lossesInZip(on, project, zip))).join('\n'));

  test('says that work which does not load could score 0, and why, and still packs it', async () => {
    const project = solved([['export type Status', "throw new Error('boom');\nexport type Status"]]);
    const said = await packed(project);
    expect(said).toMatch(
      /would lose marks: .*could score 0. Cause: This line throws an error \(src\/hangman.ts:\d+\)/,
    );
    expect(said.endsWith(path.join(project.folder, 'hangman-submission.zip'))).toBe(true);
  });

  test('finds nothing to say of the solution, whose tests are in a folder that only the zip takes', async () => {
    const project = solved();
    const { solution } = assignment.materials;
    writeFiles(project.folder, {
      'tests/own.test.ts': Object.entries(solution).find(([file]) => file.startsWith('test/'))[1],
    });
    expect(await packed(project)).toContain('check finds nothing wrong in the zip');
  });

  test('still packs if the zip cannot be checked', async () => {
    const broken = {
      layers: examiner.layers,
      examine: async () => ({ kind: 'error', message: 'No sandbox.' }),
    };
    expect(await packed(solved(), broken)).toMatch(/could not be checked: No sandbox. .*submission.zip$/);
  });
});

test('watch shows its tests before it asks for the type checker', async () => {
  const input: any = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => input });
  const output: any = Object.assign(new PassThrough(), { isTTY: true, rows: 24, columns: 80 });
  let screen = '';
  let shownBefore: string | undefined;
  output.write = (text) => (screen += text);
  const examine = (materials, files, options) =>
    options.checks.includes('types')
      ? new Promise(() => (shownBefore = screen))
      : examiner.examine(materials, files, options);
  const watching = watch({ examine, layers: examiner.layers } as never, solved(), { input, output });
  while (shownBefore === undefined) await sleep(20);
  input.write('q');
  await watching;
  expect(shownBefore).toMatch(/6 of 6[^]*Types .*checking…/);
});

test('where there is no clock for CPU time, a test has no longer than it has in marking', async () => {
  const examine = jest.fn(async (_materials) => ({ kind: 'examined', evidence: {} }));
  await runTests({ examine, layers: { cpuClock: false } } as never, assignment, {});
  const { cpuSeconds } = examine.mock.calls[0][0].limits;
  expect(wallLimitMs(cpuSeconds, false)).toBeCloseTo(assignment.materials.limits.cpuSeconds);
});
