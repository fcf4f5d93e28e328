import { loadAssignment } from '../../src/checks/load-assignment';
import { scratchFolder } from '../support/scratch';
import { renamed, tar, tarGz, under, zip, type Packed } from './packing';

export const right = {
  'src/board.ts': `// Made in a café.\nexport function area(width: number, height: number): number {\n  return width * height;\n}\n`,
  'src/game.ts': `import { area } from './board';\n\nexport function squares(side: number): number {\n  return area(side, side);\n}\n`,
  'test/game.test.ts': `import { squares } from '../src/game';\n\ntest('three by three', () => expect(squares(3)).toBe(9));\n`,
};

/** It passes two hidden tests of the four, so it earns 50. */
export const half = { ...right, 'src/game.ts': right['src/game.ts'].replace('side, side', 'side, 1') };

export function courseFiles(settings = ''): Packed {
  const stub = (signature: string) =>
    `export function ${signature}: number {\n  throw new Error('Not written yet');\n}\n`;
  return {
    'specs/tiles/assignment.yaml': `title: Tiles\ntimezone: Europe/London\n${settings}`,
    'specs/tiles/scheme.csv':
      'id,title,kind,marks,select\narea,Area,tests,50,area\nsquares,Squares,tests,50,squares\n',
    'starter/tiles/src/board.ts': stub('area(width: number, height: number)'),
    'starter/tiles/src/game.ts': stub('squares(side: number)'),
    'starter/tiles/test/game.test.ts': `test.todo('squares');\n`,
    'starter/tiles/ui/view.ts': `export const title = 'Tiles';\n`,
    ...under('solution/tiles', right),
    'grader/suites/tiles/tiles.test.ts': `import { area } from '../../../solution/tiles/src/board';
import { squares } from '../../../solution/tiles/src/game';
describe('area', () => {
  test('wide', () => expect(area(5, 2)).toBe(10));
  test('tall', () => expect(area(2, 7)).toBe(14));
});
describe('squares', () => {
  test('small', () => expect(squares(4)).toBe(16));
  test('large', () => expect(squares(4321)).toBe(18671041));
});
`,
  };
}

export function tiles(settings = '') {
  return loadAssignment(scratchFolder(courseFiles(settings)), 'tiles');
}

const recoded = (files: Packed, encode: (text: string) => Buffer): Packed =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, encode(String(text))]));
const flat = (files: Packed) => renamed(files, (path) => path.replace(/.*\//, ''));

/** The ways in which students pack the same work, each with a part of the note that it should get. */
export const quirks: [string, (work: Packed) => Packed, string][] = [
  ['a zip', (work) => ({ 'work.zip': zip(work) }), 'Unpacked work.zip'],
  ['a tar.gz', (work) => ({ 'work.tar.gz': tarGz(under('.', work)) }), 'Unpacked work.tar.gz'],
  ['a tar.gz that Canvas renamed', (work) => ({ 'work.tar-1.gz': tarGz(work) }), 'Unpacked'],
  ['a tar that is called a zip', (work) => ({ 'work.zip': tar(work) }), 'Unpacked'],
  [
    'archives inside archives',
    (work) => ({ 'a.zip': zip({ 'b.tgz': tarGz({ 'c.zip': zip(work) }) }) }),
    'c.zip',
  ],
  ['extra top folders', (work) => ({ 'work.zip': zip(under('hw1/hw1', work)) }), 'hw1/hw1/'],
  [
    'backslashes',
    (work) => ({ 'work.zip': zip(renamed(under('hw1', work), (path) => path.replaceAll('/', '\\'))) }),
    'hw1/',
  ],
  ['loose files', flat, 'no src/ folder'],
  [
    'renamed duplicates',
    (work) => renamed(flat(work), (path) => path.replace('.', '-2.')),
    'src/game-2.ts as src/game.ts',
  ],
  [
    "a Mac's metadata",
    (work) => ({
      'work.zip': zip({
        ...work,
        '__MACOSX/src/._game.ts': '\0\x05',
        '.DS_Store': '\0',
        'test/._game.test.ts': '\0\x05\x16',
      }),
    }),
    '__MACOSX',
  ],
  [
    'node_modules and configuration',
    (work) => ({
      'work.zip': zip({
        ...work,
        'node_modules/x/src/game.ts': 'other',
        'jest.config.ts': 'other',
        'ui/game.ts': 'other',
        '.git/HEAD': '',
      }),
    }),
    'node_modules',
  ],
  [
    'the wrong letter case',
    (work) => ({
      'work.zip': zip(
        renamed(work, (path) => path.replace('src/board.ts', 'SRC/Board.TS').replace('src/', 'SRC/')),
      ),
    }),
    'src/Board.TS as src/board.ts',
  ],
  [
    'UTF-16 with CRLF',
    (work) => ({
      'work.zip': zip(
        recoded(work, (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')),
      ),
    }),
    'UTF-16',
  ],
  [
    'Windows-1252',
    (work) => ({ 'work.zip': zip(recoded(work, (text) => Buffer.from(text, 'latin1'))) }),
    'Windows-1252',
  ],
];

export interface Invented {
  id: string;
  first: string;
  last: string;
  files: Packed;
}

/** A student for each quirk. Every other one has work that earns 50. */
export const inventedClass = quirks.map(([, pack], index) => {
  const work = index % 2 === 0 ? right : half;
  const last = `O'Example-${String.fromCharCode(65 + index)}`;
  return {
    id: String(48001 + index),
    first: 'Seán',
    last,
    work,
    files: pack(work),
    mark: work === right ? 100 : 50,
  };
});

export const absentee: Invented = { id: '48999', first: 'Nora', last: 'Nowhere', files: {} };

const each = (students: Invented[], pack: (student: Invented) => Packed): Packed =>
  Object.assign({}, ...students.map(pack));
const table = (header: string, students: Invented[], row: (student: Invented) => string) =>
  [header, ...students.map(row), ''].join('\r\n');

/** Each layout's download, and the roster that goes with it. Everybody hands in at 11:58 on 9 March 2026. */
export const layouts = {
  folder: {
    download: (students: Invented[]) =>
      each(students, ({ id, files }) => under(id, { ...files, '.git/HEAD': 'ref: refs/heads/main' })),
    roster: (students: Invented[]) =>
      table('student_id,name', students, ({ id, first, last }) => `${id},${first} ${last}`),
  },
  canvas: {
    download: (students: Invented[]) =>
      each(students, ({ id, first, last, files }) =>
        renamed(
          files,
          (file) => `${(last + first).toLowerCase().replace(/\P{L}/gu, '')}_${id}_99${id}_${file}`,
        ),
      ),
    roster: (students: Invented[]) =>
      table(
        'Student,ID,SIS User ID,SIS Login ID,Section,Quiz (55011),Tiles (55012),Current Score\r\n,,,,,,Manual Posting,\r\n    Points Possible,,,,,10.00,100.00,(read only)',
        students,
        ({ id, first, last }) => `"${last}, ${first}",${id},00${id},s${id},Lab A,7.00,,70.00`,
      ) + '"Student, Test",49999,,,Lab A,,,\r\n',
  },
  moodle: {
    download: (students: Invented[]) =>
      each(students, ({ id, first, last, files }) =>
        under(`${first} ${last.replace("'", '')}_${id}_assignsubmission_file`, files),
      ),
    roster: (students: Invented[]) =>
      table(
        '\uFEFFIdentifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"',
        students,
        ({ id, first, last }) =>
          `"Participant ${id}","${first} ${last}",s${id}@example.edu,"Submitted for grading",,100.00,Yes,"Monday, 9 March 2026, 11:58 AM",-,`,
      ),
  },
  blackboard: {
    download: (students: Invented[], stamp = '2026-03-09-11-58-00', zone = 'GMT') =>
      each(students, ({ id, first, last, files }) => {
        const prefix = `CW_1_${id}_attempt_${stamp}`;
        const list = Object.keys(files).map(
          (file) => `\tOriginal filename: ${file}\n\tFilename: ${prefix}_${file}\n`,
        );
        const receipt = `Name: ${first} ${last} (${id})\nAssignment: CW_1\nDate Submitted: Monday, 9 March 2026 11:58:00 o'clock ${zone}\nCurrent Mark: Needs Marking\n\nComments:\nNone.\n\nFiles:\n${list.join('\n')}`;
        return { [`${prefix}.txt`]: receipt, ...renamed(files, (file) => `${prefix}_${file}`) };
      }),
    roster: (students: Invented[]) =>
      table(
        '"Last Name","First Name","Username","Student ID","Last Access","Availability","Quiz [Total Pts: 10 Score] |664000","Tiles [Total Pts: 100 Score] |664001"',
        students,
        ({ id, first, last }) =>
          `"${last}","${first}","${id}","00${id}","12/16/2025 12:56","Yes","7","Needs Grading"`,
      ),
  },
  brightspace: {
    download: (students: Invented[], time = 'Mar 9, 2026 1158 AM') => ({
      'index.html': '<p>Submissions</p>',
      ...each(students, ({ id, first, last, files }) =>
        under(`${id}-46770 - ${first} ${last} - ${time}`, files),
      ),
    }),
    roster: (students: Invented[]) =>
      table(
        '\uFEFFOrgDefinedId,Username,Last Name,First Name,Email,Quiz Points Grade <Numeric MaxPoints:10>,Tiles Points Grade <Numeric MaxPoints:100 Weight:20>,End-of-Line Indicator',
        students,
        ({ id, first, last }) => `#${id},#s${id},${last},${first},s${id}@example.edu,7,,#`,
      ),
  },
  gradescope: {
    download: (students: Invented[]) =>
      under('assignment_7700123_export', {
        'submission_metadata.yml': students
          .map(
            ({ id, first, last }) =>
              `submission_41${id}:\n  :submitters:\n  - :name: ${first} ${last}\n    :sid: '${id}'\n    :email: s${id}@example.edu\n  :created_at: 2026-03-09 03:58:00.861687000 -08:00\n  :history: []\n`,
          )
          .join('...\n'),
        ...each(students, ({ id, files }) => under(`submission_41${id}`, files)),
      }),
    roster: (students: Invented[]) =>
      table(
        'First Name,Last Name,SID,Email,Total Score,Max Points,Status',
        students,
        ({ id, first, last }) => `${first},${last},${id},s${id}@example.edu,,100,Graded`,
      ),
  },
};
