import { setUpAdvice } from '../../src/lms/gradescope/advice';
import { gradescopeResults } from '../../src/lms/gradescope/gradescope-results';
import { tiles } from '../intake/invented-class';
import { evidenceOf, resultOf } from '../reports/html/results';
import { submission } from '../similarity/programs';

function resultsWith(settings: string, state = 'received') {
  const assignment = tiles(settings);
  const submission: any = { id: 'a', name: '', aliases: [], notes: [], state };
  return gradescopeResults(assignment, resultOf(assignment, submission, evidenceOf('1010')));
}

test('results are visible unless the course says otherwise', () => {
  expect(resultsWith('')).toMatchObject({
    score: 50,
    visibility: 'visible',
    output: expect.stringContaining('Mark: 50'),
    tests: [{ visibility: 'visible' }, { visibility: 'visible' }],
  });
});

test.each([
  '{ visibility: after_published, criteria: { area: visible } }',
  '{ criteria: { squares: after_published } }',
])('nothing that shows at once tells of a criterion that is held back: %s', (setting) => {
  const { output, tests, score } = resultsWith(`gradescope: ${setting}`);
  expect(score).toBe(50);
  expect(tests.map(({ name, visibility }) => [name, visibility])).toEqual([
    ['Area', 'visible'],
    ['Squares', 'after_published'],
    ['Feedback', 'after_published'],
  ]);
  expect(tests[0].output).toContain('tall');
  expect(output + tests[0].output).not.toMatch(/squares|Mark: /i);
});

test('a row that shows before the rest does not send the student to Start here', () => {
  const assignment = tiles('gradescope: { criteria: { squares: after_published } }');
  const diagnosis = { causes: [{ basis: 'unknown', tests: [1] }], calls: {} } as const;
  const student = resultOf(assignment, submission('ann', {}), { ...evidenceOf('1011'), diagnosis });
  const { tests } = gradescopeResults(assignment, student);
  expect(tests.filter(({ output }) => output.includes('Start here')).map(({ name }) => name)).toEqual([
    'Feedback',
  ]);
});

test('a student learns at once that their work could not be read', () => {
  expect(resultsWith('gradescope: { visibility: hidden }', 'unreadable')).toMatchObject({
    visibility: 'visible',
    output: expect.stringContaining('could not be read'),
  });
});

test("the grader's own fault gives a file that has what Gradescope requires, and no score", () => {
  const results = gradescopeResults(undefined, undefined);
  expect(results).toMatchObject({ tests: [], visibility: 'visible' });
  expect(results).not.toHaveProperty('score');
});

test('a visibility for a criterion that the scheme lacks is refused', () => {
  expect(() => tiles('gradescope: { criteria: { aera: hidden } }')).toThrow(/assignment\.yaml:3: .*"aera"/);
});

test('the export says how much memory to give, by the limit for a test', () => {
  expect(setUpAdvice(tiles()).join('\n')).toContain('at least 1536 MB');
  expect(setUpAdvice(tiles('limits: { memoryMb: 2048 }')).join('\n')).toContain('at least 3072 MB');
});
