import { briefOf } from '../../src/authoring/brief';
import { openExaminer } from '../../src/runner/open-examiner';
import { checkOnce } from '../../src/student/check';
import { paintWith } from '../../src/student/paint';
import { FILE, hangman, withSlip } from './hangman-slips';

let examiner;
beforeAll(async () => (examiner = await openExaminer({ jobs: 1 })));
afterAll(() => examiner.close());

const brief = briefOf(hangman);
const window = { columns: 80, rows: 24 };
const check = (files, options = {}) =>
  checkOnce(
    examiner,
    { brief, folder: '.', read: () => files, prefix: '', hintCommand: 'npm run hint' },
    { paint: paintWith(false), showHint: false, window, ...options },
  );
const flat = (view: string) => view.replace(/\s+/g, ' ');

const FIGURE_BODY = '  return FIGURE.slice(0, misses);';
const forgottenStep = `const parts: string[] = [];
  let i = 0;
  §while (i < misses) {
    parts[0] = FIGURE[i];
  }
  return parts;`;

test.each([
  [
    'a misspelt export',
    'function figureParts',
    'function §figureparts',
    'figureparts should be spelt figureParts',
  ],
  ['no export', 'export function readGuess', '§function readGuess', 'readGuess is not exported'],
  [
    'a missing brace',
    /if \(!isLetter\(typed\)\) \{\n.*\n {2}\}/,
    "§if (!isLetter(typed)) {\n    return { kind: 'invalid' };",
    'A { on this line is never closed',
  ],
  ['a missing bracket', 'text.trim();', '§text.trim(;', 'A ( on this line is never closed'],
  ['a missing quote', "return 'lost';", "§return 'lost;", 'no closing quote'],
  [
    'a top-level throw',
    'export type Status',
    "§throw new Error('boom');\nexport type Status",
    'It says: boom',
  ],
  ['a misspelt variable', 'return masked;', '§return maskd;', 'There is no maskd. Did you mean masked?'],
  [
    'a changed const',
    /let masked = '';([^]*?)masked \+=/,
    "const masked = '';\n  for (const character of word) {\n    const isHidden = !tried.includes(character);\n    §masked +=",
    'changes a const',
  ],
  [
    'a method that is not there',
    'typed.toLowerCase()',
    '§typed.toLowercase()',
    'toLowercase is called, but it is not a function',
  ],
  [
    "undefined's property",
    'const isHit = round.word',
    'const isHit = §round.tried[0].trim() && round.word',
    'reads trim of something that is undefined',
  ],
  [
    'a text changed in place',
    "let masked = '';",
    "let masked = '';\n  §word[0] = '*';",
    'change a text in place',
  ],
  [
    'a recursion with no base',
    FIGURE_BODY,
    '§return [...figureParts(misses - 1), FIGURE[misses - 1]];',
    'figureParts calls itself without end',
  ],
  ['a forgotten i++', FIGURE_BODY, forgottenStep, 'never ends, because i never changes'],
  [
    'printing for returning',
    'return masked;',
    '§console.log(masked);',
    'maskWord prints its answer, but does not return it',
  ],
  [
    'a missing return',
    /export function figureParts(.*)\n.*/,
    '§export function figureParts(misses: number): string[] {\n  FIGURE.slice(0, misses);',
    'figureParts has no return',
  ],
  [
    'a callback with no return',
    /\(entry\) => topic.*\);/,
    '§(entry) => { topic === null || entry.topic === topic; });',
    'The function given to filter returns nothing',
  ],
  [
    '= for ===',
    'if (round.misses >= FIGURE.length)',
    'let misses = round.misses;\n  §if (misses = 6)',
    '= where it needs ===',
  ],
  [
    'a ; after an if',
    'if (round.tried.includes(letter)) {',
    '§if (round.tried.includes(letter)); {',
    'A ; ends this if too early',
  ],
  [
    '<= length',
    'for (const character of word) {',
    '§for (let i = 0; i <= word.length; i++) {\n    const character = word[i];',
    'goes one past the end of word',
  ],
  [
    'for … in',
    'for (const character of word)',
    '§for (const character in word)',
    'gives positions, not items',
  ],
  [
    'a changed argument',
    'const isHit =',
    '§(round.tried as string[]).push(letter);\n  const isHit =',
    'changes round, which belongs to the caller',
  ],
  [
    'Math.random, which no public test notices',
    'Math.floor(random()',
    '§Math.floor(Math.random()',
    'Math.random in place of random',
  ],
])('the first screen of check names the cause and the line of %s', async (_, find, replace, cause) => {
  const { files, line } = withSlip(find, replace);
  const view = await check(files);
  const lines = view.split('\n');
  expect(lines.length).toBeLessThan(window.rows);
  expect(lines.filter((text) => text.length > window.columns)).toEqual([]);
  expect(lines[0]).toMatch(/^Hangman/);
  const next = flat(view.slice(view.indexOf('Next:')));
  expect(next.split(cause)).toHaveLength(2);
  expect(next).toContain(`${FILE}:${line} `);
  expect(view).not.toMatch(/hangman_1|Use 'const'|Advice, which costs nothing/);
});

test('a function that gives undefined is told so, and not that undefined was expected', async () => {
  const { files } = withSlip('return choices[', 'return topic === null ? choices[9] : choices[');
  const view = await check(files, { window: undefined, showHint: true });
  expect(view).toMatch(/Expected: .*purple.*\n +Yours: +undefined/);
  expect(view).toContain('This is not your mark');
});
