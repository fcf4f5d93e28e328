import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { briefOf } from '../../src/authoring/brief';
import { buildHandout } from '../../src/authoring/handout/build-handout';
import { loadAssignment } from '../../src/checks/load-assignment';
import { kitFolder } from '../../src/course/course-folder';
import { readHintSteps } from '../../src/course/read-hint-steps';
import { openExaminer } from '../../src/runner/open-examiner';
import { testReport } from '../../src/student/test-report';
import { requireKnown } from '../../src/student/focus';
import { openStarter } from '../../src/student/course-project';
import { readHintRequest, stepToHint } from '../../src/student/learning/hint';
import { hintLines } from '../../src/student/learning/hint-view';
import { reset } from '../../src/student/learning/reset';
import { comparisonLines, hiddenTestLines, runHiddenTests } from '../../src/student/learning/study-alone';
import { paintWith } from '../../src/student/paint';
import { smallCourse, SOLUTION, STUBS, template } from '../authoring/small-course';
import { scratchFolder, writeFiles } from '../support/scratch';

let examiner;
beforeAll(async () => (examiner = await openExaminer({ jobs: 1 })));
afterAll(() => examiner.close());

const paint = paintWith(false);
const [hangman, sheepdog, koala] = ['hangman', 'sheepdog', 'koala-rescue'].map((id) =>
  loadAssignment(kitFolder, id),
);
const FILE = 'src/hangman.ts';
const [stubs, solved] = [hangman.materials.starter[FILE], hangman.materials.solution[FILE]];
const projectOf = (assignment, files, more = {}) => ({
  brief: briefOf(assignment),
  folder: '.',
  read: () => files,
  prefix: '',
  hintCommand: 'npm run hint',
  ...more,
});

/** Runs the public tests once, and gives the hint for any words. */
async function hinter(assignment, files) {
  const project = projectOf(assignment, files);
  const report = await testReport(examiner, project, files);
  const hint = (...words: string[]) => {
    const request = readHintRequest(project, words);
    return hintLines(project, report, stepToHint(report, request.name)!, request, {
      paint,
      columns: 80,
    }).join('\n');
  };
  return { hint, report };
}

describe('hint', () => {
  test('it gives a question, then the rule, then a call to try, and no more than was asked for', async () => {
    const { hint } = await hinter(hangman, { [FILE]: solved.replace("isHidden ? '*'", "isHidden ? '_'") });
    expect(hint()).toMatch(/for maskWord\nThis test fails[^]*\?\n\nFor the rule, run: npm run hint -- 2$/);
    expect(hint()).not.toMatch(/Rule 2|npm run try/);
    expect(hint('2')).toMatch(/Rule 2: Each letter shows as a star[^]*run: npm run hint -- 3$/);
    expect(hint('2')).not.toContain('npm run try');
    expect(hint('3')).toContain(`npm run try -- "maskWord('yo-yo', ['o'])"\n    should give '*o-*o'`);
    expect(hint('readGuess')).toMatch(/hidden tests try more[^]*capital a repeat[^]*hint -- readGuess 2$/);
    expect(() => hint('maskword')).toThrow('Did you mean "maskWord"?');
    expect(() => hint('4')).toThrow('A hint has 3 steps');
  });

  test("Sheepdog's later tiers are not faults while the basic tier is unfinished", async () => {
    const front = sheepdog.materials.starter['src/sheepdog.ts'].replace(
      "throw new Error('Not written yet: createGame');",
      `let { dog } = setup;
      const move = (way) => way === 'down' && Boolean((dog = { ...dog, row: dog.row + 1 }));
      return { move, snapshot: () => ({ ...setup, dog, moves: 0, won: false }) } as Game;`,
    );
    const { hint, report } = await hinter(sheepdog, { 'src/sheepdog.ts': front });
    expect(report.steps.filter(({ state }) => state !== 'not started')).toMatchObject([
      { name: 'createGame', state: 'passing' },
    ]);
    expect(report.steps.slice(3, 7).map(({ name }) => name)).toEqual([
      'createGame',
      'renderText (intermediate)',
      'createGame (intermediate)',
      'randomSetup',
    ]);
    expect(hint()).toContain('for fixedSetup');
    expect(hint('createGame', '2').match(/Rule \d+/g)).toEqual(['Rule 4', 'Rule 5', 'Rule 6']);
    expect(() => hint('restart')).toThrow('the name that it comes under: createGame.');
    const names = report.steps.map(({ name }) => name);
    expect(sheepdog.hintSteps!.filter(({ name }) => !names.includes(name))).toEqual([]);
  });

  test.each([
    ['f,4,Why?,f(1),', 'hint-steps.csv:2: there is nothing under "gives"'],
    ['f,four,Why?,f(1),2', 'hint-steps.csv:2: under "rule"'],
    ['f,4,Why?,f(`$x`),2', 'hint-steps.csv:2: a student pastes'],
  ])('the row %s is refused, with its line', (row, message) => {
    const course = scratchFolder({ 'specs/a/hint-steps.csv': `function,rule,question,call,gives\n${row}\n` });
    expect(() => readHintSteps(course, 'a')).toThrow(message);
  });
});

test.each([
  ['move', 'comes under: createGame.', sheepdog],
  ['game.subscribe', 'comes under: createGame.', sheepdog],
  ['update', 'comes under: createTextView or createGraphicalView.', sheepdog],
  ['Tree.getFood', 'comes under: Tree.', koala],
  ['rows', 'The choices are', sheepdog],
])('check %s says which name to give', (name, message, assignment) => {
  expect(() => requireKnown(name, { brief: briefOf(assignment), steps: [] }, {})).toThrow(message);
});

describe('reset', () => {
  async function resetting(
    text: string,
    name: string,
    { answer = 'y', of = hangman, file = FILE, more = {} } = {},
  ) {
    const folder = scratchFolder({ [file]: text });
    const said: string[] = [];
    const talk = { say: (line) => said.push(line), ask: async () => answer };
    const again = () => reset(projectOf(of, {}, { folder, ...more }), [name], talk);
    await again();
    const saved = path.join(folder, '.saved-work');
    const copies = () =>
      existsSync(saved) ? readdirSync(saved).map((copy) => readFileSync(path.join(saved, copy), 'utf8')) : [];
    return {
      now: readFileSync(path.join(folder, file), 'utf8'),
      said: said.join('\n'),
      copies,
      folder,
      again,
    };
  }
  const MASK_BODY = / {2}let masked[^]*?return masked;/;
  const masked = solved.replace(MASK_BODY, "  throw new Error('Not written yet: maskWord');");

  test('it changes only that function, and keeps every earlier file', async () => {
    const { now, said, copies, folder, again } = await resetting(solved, 'maskWord');
    expect(now).toBe(masked);
    expect(said).toMatch(/\d+ +return masked;[^]*hangman-before-maskWord-1.txt/);
    writeFiles(folder, { [FILE]: `${solved}// More\n` });
    await again();
    expect(copies()).toEqual([solved, `${solved}// More\n`]);
  });

  test.each(['', 'n', 'yes please'])('the answer "%s" changes nothing', async (answer) => {
    const { now, copies } = await resetting(solved, 'maskWord', { answer });
    expect([now, copies()]).toEqual([solved, []]);
  });

  test.each([
    ['a brace that is never closed', (text) => text.replace('character;\n  }', 'character;'), masked],
    ['a brace too many', (text) => text.replace('return masked;', '}\n  return masked;'), masked],
    [
      'a changed heading',
      (text) => text.replace('export function maskWord(word: string', 'function maskWord(word'),
      masked,
    ],
    ["Windows's line endings", (text) => text.replaceAll('\n', '\r\n'), masked.replaceAll('\n', '\r\n')],
  ])('it copes with %s', async (_what, change, expected) => {
    expect(change(solved)).not.toBe(solved);
    expect((await resetting(change(solved), 'maskWord')).now).toBe(expected);
  });

  test('a function that was deleted comes back, and a stub is left alone', async () => {
    expect((await resetting('// Mine\n', 'maskWord')).now).toMatch(
      /^\/\/ Mine\n\nexport function maskWord[^]*yet/,
    );
    expect((await resetting(stubs, 'maskWord')).said).toContain('is a stub already');
    await expect(resetting(solved, 'isLetter')).rejects.toThrow('"isLetter" has no stub');
  });

  test('a misspelt function is pointed out before a second one is added', async () => {
    const misspelt = solved.replace('function readGuess', 'function readguess');
    const { said } = await resetting(misspelt, 'readGuess', { answer: 'n' });
    expect(said).toMatch(/It does have readguess, which would stay[^]*Nothing was changed/);
    expect((await resetting('// Mine\n', 'readGuess')).said).not.toContain('It does have');
  });

  test('a save while it waits for the answer is not lost', async () => {
    const folder = scratchFolder({ [FILE]: solved });
    const talk = { say: () => {}, ask: async () => (writeFiles(folder, { [FILE]: '// Newer' }), 'y') };
    await expect(reset(projectOf(hangman, {}, { folder }), ['maskWord'], talk)).rejects.toThrow(
      'saved since',
    );
    expect(readFileSync(path.join(folder, FILE), 'utf8')).toBe('// Newer');
  });

  test.each(['Tree.getFood', 'Tree'])('in a checkout, %s gets the stub that a handout has', async (name) => {
    const file = 'src/tree.ts';
    const text = koala.materials.solution[file];
    const inHandout = await resetting(text, name, { of: koala, file });
    const inCheckout = await resetting(text, name, { of: koala, file, more: { front: { [file]: text } } });
    expect(inCheckout.now).toBe(inHandout.now);
    expect(inHandout.now.match(/Not written yet/g)).toHaveLength(name === 'Tree' ? 8 : 1);
  });
});

describe('studying alone', () => {
  const attemptWith = (code: string) => {
    const course = smallCourse({ [STUBS]: code });
    const project = openStarter(course, 'xo', (file) => path.relative(course, file));
    return runHiddenTests(examiner, loadAssignment(course, 'xo'), project);
  };

  test('the first hidden failure is shown, and the solution is held back', async () => {
    const attempt = await attemptWith(
      template[SOLUTION].replace('board.map((cells) => [...cells])', '[...board]'),
    );
    expect(hiddenTestLines(attempt, paint).join('\n')).toMatch(/\[!!\][^]*Next: place > .*does not change/);
    expect(() => comparisonLines(attempt, undefined, paint)).toThrow(
      /shown once they all do[^]*run hidden -- xo/,
    );
  });

  test('once they all pass, each function is shown beside the solution', async () => {
    const attempt = await attemptWith(template[SOLUTION].replaceAll(/\bnext\b/g, 'mine'));
    expect(hiddenTestLines(attempt, paint).at(-1)).toContain('npm run compare -- xo');
    const shown = comparisonLines(attempt, 'place', paint).join('\n');
    expect(shown).toMatch(/Yours[^]*return mine;[^]*The solution's[^]*return next;/);
    expect(shown).not.toContain('function winner');
  });

  test('a handout has neither command', () => {
    const handout = buildHandout(hangman);
    const commands = Object.keys(JSON.parse(String(handout.get('package.json'))).scripts);
    expect(commands).toEqual(expect.arrayContaining(['hint', 'reset']));
    expect(commands.join()).not.toMatch(/hidden|compare/);
    const holders = [...handout].filter(([, bytes]) =>
      /The solution is shown once|run (hidden|compare)/.test(String(bytes)),
    );
    expect(holders.map(([file]) => file)).toEqual([]);
  });
});
