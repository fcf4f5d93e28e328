import { InputError } from '../../src/basics/input-error';
import { loadAssignment } from '../../src/checks/load-assignment';
import { schemeFile, settingsFile, solution, stubs, tinyAssignment, tinyCourse } from './tiny-course';

function faultOf(load: () => unknown) {
  try {
    load();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  return 'no fault';
}

test('a title, four columns, stubs, a solution and a suite are all that an assignment needs', () => {
  const assignment = loadAssignment(
    tinyCourse({ [schemeFile]: 'id,title,kind,marks\nall,Works,tests,20\n' }),
    'sums',
  );
  expect(assignment).toMatchObject({
    total: 20,
    policy: { feedback: 'names', qualifyAt: 0.25, bands: [] },
    materials: {
      checks: ['tests', 'diagnosis'],
      limits: { cpuSeconds: 2, memoryMb: 512 },
      starter: { 'src/sums.ts': stubs },
    },
  });
});

test('a course saved on Windows, with its scheme from a spreadsheet, is the same course', () => {
  const { scheme, title, materials } = loadAssignment(
    tinyCourse({
      [settingsFile]: Buffer.from(
        '\uFEFFtitle: Sums\r\nbands: Edinburgh\r\nrescue: no\r\nlate:\r\n',
        'utf16le',
      ),
      [schemeFile]:
        '\uFEFFScheme 2027;;;\r\nID;Title;Kind;Marks\r\n;;;\r\nall;Works;Tests;12,5\r\nTotal;;;12,5\r\n',
      'solution/sums/src/sums.ts': solution.replaceAll('\n', '\r\n'),
    }),
    'sums',
  );
  expect([title, materials.rescue, materials.solution['src/sums.ts']]).toEqual(['Sums', false, solution]);
  expect(scheme).toMatchObject([{ id: 'all', kind: 'tests', marks: 12.5, line: 4 }]);
});

test.each([
  ['feedbak: full', ':2: the file has no setting called "feedbak". Did you mean "feedback"?'],
  ['feedback: ful', ':2: feedback cannot be "ful". Did you mean "full"?'],
  ['late:\n  marksPerDay: 5\n  zeroAfter: 6', ':4: late has no setting called "zeroAfter"'],
  ['limits: { cpuSeconds: fast }', ':2: limits.cpuSeconds must be a number'],
  [
    'tiers:\n  - { id: a, ceiling: 49, fulfilledAt: 80 }',
    ':3: tiers.fulfilledAt is a share from 0 to 1. Write 80% as 0.8.',
  ],
  ['tiers:\n  - { id: a }', ':3: tiers.ceiling must be a number of marks'],
  ['bands: oxford', ':2: bands must be edinburgh, monash, or a list'],
  ['bands: [{ grade: P, from: 50 }]', ':2: the lowest marks have no grade'],
  ['bands:\n  - { grade: P }', ':3: bands.from is missing'],
  ['deadline: 2027-03-12 12:00', ":2: a deadline needs the course's time zone"],
  ['timezone: UTC\ndeadline: 2027-03-12', ':3: the deadline needs a time of day'],
  ['timezone: Europe/Londn', 'Did you mean "Europe/London"?'],
  ['title: Again', ':2: this is set twice'],
  ['late: [', 'assignment.yaml:2: '],
  ['variants: [turbo]', ':2: no row of scheme.csv has the variant "turbo"'],
  ['structure:\n  - { id: a }', ':3: a rule needs just one of'],
  ['sitting: { name: resit, cap: 140 }', ":2: 140 is more than the scheme's 100 marks"],
  ['interview: { code: [ad] }', ':2: scheme.csv has no criterion "ad". Did you mean "add"?'],
  ['levels: { add: [] }', ':2: scheme.csv has no manual criterion "add"'],
  ['voided:\n  - { test: small }', ':3: voided.reason is missing'],
])('a fault in assignment.yaml has its line and remedy: %j', (settings, message) => {
  const fault = faultOf(() => tinyAssignment(settings));
  expect(fault).toMatch(/^specs\/sums\/assignment\.yaml:\d/);
  expect(fault).toContain(message);
});

test.each([
  ['a,A,test,5', ':2: there is no kind "test". Did you mean "tests"?'],
  ['a,A,tests,five', ':2: the marks of "a" must be a number'],
  ['a,A,tests,-5', ':2: the marks of "a" must be a number'],
  ['a,A,tests,5\nA,B,lint,5', ':3: the id "a" is on line 2 too'],
  ['mark,A,tests,5', ':2: the id "mark" is a column of the reports already'],
  ['=a,A,tests,5', ':2: the id "=a" may hold only'],
  ['a,,tests,5', ':2: "a" has no title'],
  ['a,A,tests,5,basic', ':2: assignment.yaml has no tier "basic"'],
  ['a,A,structure,5,,classes', ':2: assignment.yaml has no structure rule "classes"'],
  ['a,A,mutants,5', ':2: there is no mutant'],
  ['a,A,tests,0', ': the scheme has no marks'],
])('a fault in scheme.csv has its line and remedy: %j', (rows, message) => {
  expect(faultOf(() => tinyAssignment('', rows))).toContain(schemeFile + message);
});

test('a misspelt select column is refused, since every row would take every test', () => {
  const course = tinyCourse({ [schemeFile]: 'id,title,kind,marks,selct\na,A,tests,5,add\n' });
  expect(faultOf(() => loadAssignment(course, 'sums'))).toContain('Did you mean "select"?');
});

test('an unknown assignment gets the likely one', () => {
  expect(faultOf(() => loadAssignment(tinyCourse(), 'sum'))).toContain('Did you mean "sums"?');
});

test("a deadline that names its own zone gives the course's", () => {
  const { policy } = tinyAssignment('deadline: 2027-03-12T12:00:00-05:00');
  expect(policy).toMatchObject({ deadline: Date.parse('2027-03-12T17:00Z'), timezone: 'UTC-5' });
});

test('ceilings, caps and penalties may be percentages of the total', () => {
  const { policy } = tinyAssignment(
    'late: { marksPerDay: 5% }\nsitting: { name: resit, cap: 40% }',
    'a,A,tests,30',
  );
  expect([policy.late?.marksPerDay, policy.sitting.cap]).toEqual([1.5, 12]);
});

test("a suite's helpers and data come with it, wherever in the course they are", () => {
  const { materials } = tinyAssignment('', undefined, {
    'grader/suites/sums/more.test.ts':
      "import { a } from '../shared/a.js';\nconst file = '../../../data/words.csv';",
    'grader/suites/shared/a.ts': "export { a } from './b';",
    'grader/suites/shared/b.ts': 'export const a = 1;',
    'grader/suites/shared/unused.ts': '',
    'data/words.csv': 'cat',
    'data/sample-class/ann/notes.txt': '',
  });
  expect(Object.keys(materials.support).sort()).toEqual([
    'data/words.csv',
    'grader/suites/shared/a.ts',
    'grader/suites/shared/b.ts',
  ]);
});

describe('variants', () => {
  const rows = 'add,Adds,tests,60,,add\nshout,Shouts,tests,40,,shout\nturbo,Fast,tests,20,,turbo,,turbo\n';
  const source =
    'a\n// playmark:if turbo\nb\n// playmark:else\nc\n// playmark:end\n  // playmark:if !turbo\nd\n// playmark:end\n';
  const files = {
    'starter/sums/src/extra.ts': source,
    'specs/sums/README.md': 'Rules\n\n<!-- playmark:if turbo -->\nGo fast\n<!-- playmark:end -->\n\nEnd\n',
    'grader/suites/sums/turbo.test.ts': '// playmark:file-if turbo\nbody\n',
  };

  test('switch on rows, spec sections, stubs and suites, and the total is still 100', () => {
    const { scheme, total, spec, materials } = tinyAssignment('variants: [turbo]', rows, files);
    expect([total, ...scheme.map(({ marks }) => marks.toFixed(2))]).toEqual([100, '50.00', '33.33', '16.67']);
    expect([spec, materials.starter['src/extra.ts']]).toEqual(['Rules\n\nGo fast\n\nEnd\n', 'a\nb\n']);
    expect(materials.suites['grader/suites/sums/turbo.test.ts']).toBe('\nbody\n');
  });

  test('leave no trace when they are off', () => {
    const { scheme, spec, materials } = tinyAssignment('', rows, files);
    expect(scheme.map(({ marks }) => marks)).toEqual([60, 40]);
    expect([spec, materials.starter['src/extra.ts']]).toEqual(['Rules\n\nEnd\n', 'a\nc\nd\n']);
    expect(Object.keys(materials.suites)).toEqual(['grader/suites/sums/sums.test.ts']);
  });

  test.each([
    [
      '// playmark:if trubo\n// playmark:end',
      ':1: no row of scheme.csv has the variant "trubo". Did you mean "turbo"?',
    ],
    ['\n// playmark:if turbo', ':2: this "playmark:if" has no "playmark:end"'],
    ['// playmark:end', ':1: this "playmark:end" has no "playmark:if"'],
    ['// playmark:iff turbo', ':1: there is no marker "playmark:iff"'],
    ['// playmrak:if turbo', ':1: a marker stands alone'],
    ['// playmark if turbo', ':1: a marker stands alone'],
    ['go(); // playmark:if turbo', ':1: a marker stands alone'],
  ])('a wrong marker is an error with its file and line: %j', (text, message) => {
    const load = () => tinyAssignment('', rows, { 'starter/sums/src/extra.ts': text });
    expect(faultOf(load)).toContain(`starter/sums/src/extra.ts${message}`);
  });
});

describe('mutants', () => {
  const folder = 'grader/suites/sums/mutants';
  const patched = (find: string) => ({
    [`${folder}/minus/patch.yaml`]: `hint: Signs?\nedits:\n  - file: sums.ts\n    find: '${find}'\n    replace: 'a - $&b'\n`,
  });

  test('are whole files or patches', () => {
    const { materials } = tinyAssignment('', undefined, {
      ...patched('a + b'),
      [`${folder}/whole/sums.ts`]: stubs,
    });
    expect(materials.mutants).toEqual([
      { name: 'minus', hint: 'Signs?', files: { 'src/sums.ts': solution.split('a + b').join('a - $&b') } },
      { name: 'whole', files: { 'src/sums.ts': stubs } },
    ]);
  });

  test.each([
    ['a * b', 'is not in src/sums.ts'],
    ['return', 'is in src/sums.ts 2 times'],
  ])('a patch must find its text exactly once: %j', (find, message) => {
    expect(faultOf(() => tinyAssignment('', undefined, patched(find)))).toContain(
      `${folder}/minus/patch.yaml:4: the text to find ${message}`,
    );
  });

  test('every stale patch is named at once', () => {
    const [stale] = Object.values(patched('a * b'));
    const names = [`${folder}/minus`, `${folder}/times`, 'grader/suites/sums/alternatives/swapped'];
    const patches = Object.fromEntries(names.map((name) => [`${name}/patch.yaml`, stale]));
    const lines = faultOf(() => tinyAssignment('', undefined, patches)).split('\n');
    expect(lines.map((line) => line.split('/patch.yaml:4: ')[0])).toEqual(names);
  });
});
