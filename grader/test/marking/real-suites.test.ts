import fc from 'fast-check';
import { nameOfOnly, testsNamed } from '../../src/course/select-tests';
import { withoutSkips } from '../../src/course/skipped-tests';
import { schemeFaults } from '../../src/marking/check-scheme';
import { markEvidence } from '../../src/marking/mark-student';
import { testStatistics } from '../../src/reports/html/test-statistics';
import { tinyAssignment } from '../course/tiny-course';

const names = [
  'tests/board.test.js > Board > flip > turns a row',
  'tests/board.test.js > Board > flip > works',
  'tests/board.test.js > Board > flip > works',
  'tests/board.test.js > Board > score > counts',
  'tests/score.test.js > score > adds up',
  'loose.test.js > stands alone',
];
const results = (verdicts: string) =>
  names.map((name, index) => {
    const [file, ...titles] = name.split(' > ');
    const verdict =
      verdicts[index] === 'y' ? { kind: 'passed' } : { kind: 'failed', cause: 'threw', message: '' };
    return { file, titles, verdict } as any;
  });
const tests = results('yyyyyy');

test.each([
  ['tests/board.test.js', [0, 1, 2, 3]],
  ['board.test.js > Board > score', [3]],
  ['tests/', [0, 1, 2, 3, 4]],
  ['flip', [0, 1, 2]],
  ['Board > flip > turns a row', [0]],
  ['works', [1, 2]],
  ['works #2', [2]],
  ['stands alone', [5]],
  ['score', [4]],
  ['oard.test.js', []],
])('select "%s" takes the tests that it names', (name, wanted) => {
  expect(testsNamed(name, tests).map((test) => tests.indexOf(test))).toEqual(wanted);
});

test('any test can be named alone, whatever the others are called', () => {
  const title = fc.constantFrom('a', 'b', ' a', 'a > b', 'a|b');
  const any = fc.record({
    file: fc.constantFrom('x.js', 'y/x.js'),
    titles: fc.array(title, { minLength: 1, maxLength: 3 }),
  });
  fc.assert(
    fc.property(fc.array(any, { maxLength: 8 }), (all) =>
      all.every((test) => {
        const found = testsNamed(nameOfOnly(test, all), all);
        return found.length === 1 && found[0] === test;
      }),
    ),
    { seed: 1 },
  );
});

test('tests that share a title each count, and each has its own pass rate', () => {
  const assignment = tinyAssignment('', 'a,A,tests,10,,works');
  expect(schemeFaults(assignment, tests)).toEqual([]);
  expect(markEvidence(assignment, { syntax: [], tests: results('nynnnn') }).mark).toBe(5);
  expect(testStatistics([results('nynnnn')]).map(({ rate }) => rate)).toEqual([0, 1, 0, 0, 0, 0]);
});

describe('a waived test', () => {
  const scheme =
    'board,Board,tests,40,,Board\nscore,Score,tests,50,,score\nloose,Loose,tests,10,,loose.test.js';
  const assignment = tinyAssignment('waived: ["works #1", stands alone]', scheme);
  const mark = (verdicts: string) => markEvidence(assignment, { syntax: [], tests: results(verdicts) }).mark;

  test('earns an untouched starter nothing', () => expect(mark('nynnny')).toBe(0));
  test('counts once another test of its row passes', () =>
    expect([mark('nynnyn'), mark('yynnnn')]).toEqual([50, 20]));
  test('with a row to itself counts once any other passes', () => expect(mark('nnnnyy')).toBe(60));
  test('costs marks if it is broken', () => expect([mark('yyyyyy'), mark('ynyyyy')]).toEqual([100, 90]));

  test('must be there, and must not be the only kind', () => {
    const faults = (waived: string) => schemeFaults(tinyAssignment(`waived: ${waived}`, scheme), tests);
    expect(faults('[stands alon]')).toEqual([expect.stringContaining('Did you mean "stands alone"?')]);
    expect(faults('[tests/, loose.test.js]')).toEqual([expect.stringContaining('every test is waived')]);
  });
});

test('skipped tests are switched on in every spelling, and text about them is left alone', () => {
  const skipped = `describe.skip('a', () => { xit('b', f);\n  test.skip.each([1])('c', f);\n  test('d', { skip: true }, f);`;
  const on = `describe('a', () => { it('b', f);\n  test.each([1])('c', f);\n  test('d', { skip: false }, f);`;
  const other = `\ntest('remove test.skip(', () => process.exit(list.skip(1)));`;
  expect(withoutSkips(skipped + other)).toBe(on + other);
});
