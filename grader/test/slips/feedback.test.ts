import { briefOf } from '../../src/authoring/brief';
import { unusedHints } from '../../src/authoring/verify/advice';
import { loadAssignment } from '../../src/checks/load-assignment';
import { kitFolder } from '../../src/course/course-folder';
import { markStudent } from '../../src/marking/mark-student';
import { feedbackFor } from '../../src/reports/feedback';
import { toMarkdown } from '../../src/reports/markdown';
import { openExaminer } from '../../src/runner/open-examiner';
import { tinyAssignment } from '../course/tiny-course';
import { evidenceOf } from '../marking/facts';
import { FILE, hangman, withSlip } from './hangman-slips';

let examiner;
beforeAll(async () => (examiner = await openExaminer({ jobs: 1 })));
afterAll(() => examiner.close());

function textOf(assignment, evidence) {
  const mark = markStudent(assignment, { evidence, rows: [], overrides: [] });
  return toMarkdown(feedbackFor(assignment, { id: 's', name: 'Ann', mark, evidence }, 'names')).replaceAll(
    '\\',
    '',
  );
}

async function feedback(files, assignment = hangman) {
  const { evidence } = await examiner.examine(assignment.materials, files);
  return textOf(assignment, evidence);
}

const hintsIn = (text: string) => text.match(/(?<=^Hint: ).*/gm) ?? [];
const testHintsIn = (text: string) => hintsIn(text.split(/^## (Compiles|Follows|Own tests)/m)[0]);

describe('a cause is said once', () => {
  test('a file that fails as it loads is one entry, which shows why', async () => {
    const { files, line } = withSlip('export type Status', "§throw new Error('boom');\nexport type Status");
    const text = await feedback(files);
    expect(text).toContain(`${FILE}:${line}`);
    expect(text).toContain('It says: boom');
    expect(text.match(/as (it|the file) load/g)).toHaveLength(1);
    expect(testHintsIn(text)).toEqual([]);
  });

  test('a misspelt export is named, and is not called free advice', async () => {
    const { files } = withSlip('function figureParts', 'function figureparts');
    const text = await feedback({ ...hangman.materials.starter, ...files });
    expect(text.match(/figureparts should be spelt figureParts/g)).toHaveLength(1);
    expect(text).not.toMatch(/Advice, which costs nothing|is not exported/);
  });

  test("a loop that only running can find is named at its line, and not the function's", async () => {
    const { files, line } = withSlip(
      'const typed = text.trim();',
      "const typed = text.trim();\n  let i = 0;\n  §while (i < typed.length) {\n    if (typed[i] === 'é') continue;\n    i++;\n  }",
    );
    const text = await feedback(files, {
      ...hangman,
      materials: { ...hangman.materials, checks: ['tests'] },
      scheme: hangman.scheme.slice(0, 7),
    });
    expect(text).toContain('This loop does not end');
    expect(new Set(text.match(/src\/hangman.ts:\d+/g))).toEqual(new Set([`${FILE}:${line}`]));
  });
});

describe('hints', () => {
  const HINTS = 'specs/sums/hints.csv';
  const withHints = (text: string) =>
    tinyAssignment('', 'add,Adds,tests,70,,add,General.\nsub,Subtracts,tests,30,,sub', { [HINTS]: text });
  const hinted = withHints(
    'criterion,tests,hint\nadd,rule 2,For rule 2.\nadd,zero|minus,For zero.\nadd,rule 9,For rule 9.\n',
  );
  const TITLES = [
    'rule 2: adds zero',
    'rules 1 to 3: adds lists',
    'rule 21: adds halves',
    'rule 9: adds nothing',
  ];

  function failing(verdicts: string) {
    const { tests } = evidenceOf({ add: verdicts, sub: 'y' });
    return {
      syntax: [],
      tests: tests!.map((test, index) => ({
        ...test,
        titles: [test.titles[0], TITLES[index] ?? 'subtracts'],
      })),
    };
  }

  test.each([
    ["a test's own comes before its rule's", 'nyyy', ['For zero.']],
    ["a rule's serves each test that cites it", 'ynyn', ['For rule 2.', 'For rule 9.']],
    ["the row's serves where no other does", 'yyny', ['General.']],
    ["the row's is the only one when every test fails", 'nnnn', ['General.']],
    ['there is none for what passed', 'yyyy', []],
  ])('%s', (_, verdicts, expected) => {
    expect(hintsIn(textOf(hinted, failing(verdicts)))).toEqual(expected);
  });

  test('feedback says what went well, and keeps the arithmetic for the end', () => {
    expect(textOf(hinted, failing('nyyy'))).toMatch(
      /passed 4 of 5 hidden tests[^]*Full marks for: Subtracts\.[^]*Hint[^]*How the marks add up[^]*Adds: .*3 of 4/,
    );
  });

  test('a file as a spreadsheet saves it gives the same hints', () => {
    const saved = withHints('\uFEFFHints\r\nCriterion;Tests;Hint\r\n;;\r\nADD;Rule 2;For rule 2.\r\n');
    expect(hintsIn(textOf(saved, failing('nyyy')))).toEqual(['For rule 2.']);
  });

  test.each([
    ['ad,zero,Why?', 'hints.csv:2: the scheme has no row "ad" of the kind tests. Did you mean "add"?'],
    ['add,,Why?', 'hints.csv:2: under "tests"'],
    ['add,zero,', 'hints.csv:2: this row has no hint'],
  ])('the row %s is refused, with its line', (row, message) => {
    expect(() => withHints(`criterion,tests,hint\n${row}\n`)).toThrow(message);
  });

  test('the author is told of one that fits no test', () => {
    expect(unusedHints(hinted, failing('yyyy').tests)).toEqual([
      expect.stringMatching(/hints.csv:3: .*"minus"/),
    ]);
  });

  test("a handout carries none that quotes a hidden test's title", () => {
    expect(briefOf(hinted).hints?.map(({ tests }) => tests)).toEqual(['rule 2', 'rule 9']);
  });

  test('maskWord wrong on hyphens gets a hint on hyphens, and none on capitals', async () => {
    const { files } = withSlip('isLetter(character) &&', "character !== ' ' &&");
    const hints = testHintsIn(await feedback(files));
    expect(hints[0]).toMatch(/more than spaces/);
    expect(hints.join()).not.toMatch(/capital|twice/);
  });

  test("Sheepdog's readDirection as a lookup in an object is told about constructor, and not caps lock", () => {
    const sheepdog = loadAssignment(kitFolder, 'sheepdog');
    const titles = [
      ...sheepdog.materials.suites['grader/suites/sheepdog/basic.test.ts'].matchAll(/'(rule 3: .*)'/g),
    ];
    const tests = evidenceOf({ readDirection: 'yyyn' }).tests!.map((test, index) => ({
      ...test,
      titles: ['readDirection', titles[index][1]],
    }));
    const keys = {
      ...sheepdog,
      materials: { ...sheepdog.materials, structure: [] },
      scheme: sheepdog.scheme.filter(({ id }) => id === 'keys'),
      policy: { ...sheepdog.policy, tiers: [] },
    };
    expect(hintsIn(textOf(keys, { syntax: [], tests }))).toEqual([expect.stringContaining('constructor')]);
  });
});
