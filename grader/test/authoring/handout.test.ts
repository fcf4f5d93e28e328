import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { buildHandout } from '../../src/authoring/handout/build-handout';
import { writeHandout } from '../../src/authoring/handout/write-handout';
import { loadAssignment } from '../../src/checks/load-assignment';
import { scratchFolder, writeFiles } from '../support/scratch';
import {
  append,
  type Changes,
  OWN_TESTS,
  PUBLIC,
  SCHEME,
  SETTINGS,
  smallCourse,
  SOLUTION,
  SPEC,
  STUBS,
  SUITE,
  swap,
  template,
} from './small-course';

const build = (changes: Changes = {}) => buildHandout(loadAssignment(smallCourse(changes), 'xo'));
const PLACE = 'const next = board.map((cells) => [...cells]);\n  next[row][column] = player;\n  return next;';
const REPORT = 'The board is copied before each move, so that undo costs nothing.\n';

test('it holds nothing private, and depends on no package that does', () => {
  const contents = build({
    'specs/xo/interview.md': 'Ask about the diagonals.',
    'data/answers.txt': 'Ask about',
  });
  const everything = Buffer.concat([...contents.values()]).toString();
  for (const secret of [
    'next[row][column]',
    'the rising diagonal',
    'Ask about',
    'shallow-copy',
    'leaves the old board',
  ]) {
    expect(everything).not.toContain(secret);
  }
  const guide = contents.get('GUIDE.md')!.toString();
  expect(guide).toContain('If something goes wrong');
  expect(guide).not.toMatch(/othello|hangman|crusher|sheepdog|koala|birds/i);
  const { dependencies, scripts } = JSON.parse(contents.get('package.json')!.toString());
  const locked = Object.keys(JSON.parse(contents.get('package-lock.json')!.toString()).packages);
  expect(locked).toContain('node_modules/@esbuild/win32-x64');
  expect(locked.join()).not.toMatch(/bullmq|playwright/);
  expect(Object.keys(dependencies)).not.toContain('playmark');
  expect(Object.values(dependencies).filter((version) => !/^\d+\.\d+\.\d+$/.test(version as string))).toEqual(
    [],
  );
  expect(Object.values(scripts).join(' ')).toMatch(/^[\w ./=-]+$/);
});

test('it carries at most 30 files of tools, and no package that only an instructor needs', () => {
  const contents = build({});
  expect([...contents.keys()].filter((file) => file.startsWith('.playmark/')).length).toBeLessThan(30);
  const { dependencies } = JSON.parse(contents.get('package.json')!.toString());
  const forStaff = /tsx|redis|bullmq|dolos|commander|csv|xlsx|markdown|yaml|yauzl|^tar$|luxon|fast-check/;
  expect(Object.keys(dependencies).filter((name) => forStaff.test(name))).toEqual([]);
});

test.each<[string, Changes, RegExp]>([
  [
    'the solution in place of the stubs',
    { [STUBS]: template[SOLUTION] },
    /xo.ts:\d+: winner is already written/,
  ],
  [
    'one function left written',
    { [STUBS]: swap("throw new Error('Not written yet: place');", PLACE) },
    /xo.ts:8: place is already written/,
  ],
  ['a body left in a comment', { [STUBS]: append(PLACE.replace(/^/gm, '// ')) }, /holds the body of place/],
  [
    'a body reformatted in the interface',
    { 'starter/xo/ui/move.ts': PLACE.replace(/;\n/g, ' // a step\n\n') },
    /ui\/move.ts: .*body of place/,
  ],
  ['a body in the spec', { [SPEC]: append(PLACE) }, /README.md: .*body of place/],
  [
    'a hidden suite',
    { [PUBLIC]: template[SUITE].replace('../../../solution/xo', '..') },
    /5 of the 5 tests of grader\/suites/,
  ],
  [
    "the solution's own tests",
    { 'starter/xo/test/more.test.ts': template[OWN_TESTS] },
    /tests of solution\/xo\/test\/own/,
  ],
  [
    'the model report',
    { 'solution/xo/report.md': REPORT, 'starter/xo/report.md': REPORT },
    /copy of solution\/xo\/report.md/,
  ],
  [
    'an import of the solution',
    { [PUBLIC]: swap('../src/xo', '../../../solution/xo/src/xo') },
    /public.test.ts:2: this imports/,
  ],
  [
    'a misspelt marker',
    { 'starter/xo/notes.md': '<!-- playmark:iff hard -->\n' },
    /notes.md:1: there is no marker/,
  ],
  [
    'a marker left open',
    {
      [SCHEME]: 'id,title,kind,marks,variant\na,A,tests,1,\nb,B,manual,1,hard\n',
      [STUBS]: append('// playmark:if hard'),
    },
    /xo.ts:\d+: .*no "playmark:end"/,
  ],
])('it refuses %s', (_title, changes, message) => expect(() => build(changes)).toThrow(message));

test('it refuses a link to the solution', () => {
  const course = smallCourse();
  symlinkSync(path.join(course, 'solution/xo/src'), path.join(course, 'starter/xo/extra'), 'junction');
  expect(() => buildHandout(loadAssignment(course, 'xo'))).toThrow(/link to solution\/xo\/src\/xo.ts/);
});

test('a variant that is off leaves no trace', () => {
  const changes = {
    [SCHEME]: 'id,title,kind,marks,variant\na,A,tests,100,\nb,Gravity,manual,25,gravity\n',
    [SPEC]: append('<!-- playmark:if gravity -->\nGravity pulls.\n<!-- playmark:end -->'),
    'starter/xo/src/gravity.ts': '// playmark:file-if gravity\nexport const G = 10;\n',
  };
  const [off, on] = [build(changes), build({ ...changes, [SETTINGS]: append('variants: [gravity]') })];
  expect([off.has('src/gravity.ts'), on.has('src/gravity.ts')]).toEqual([false, true]);
  expect(off.get('README.md')!.toString()).not.toContain('Gravity');
  expect(on.get('README.md')!.toString()).toMatch(/\| Gravity \| Marker \| 20 \|[^]*Gravity pulls/);
});

test("the spec's pictures and data come along, and its other links become text", () => {
  const contents = build({
    [SPEC]: append(
      '![Game](my%20game.png) [words](../../data/words.txt) [answer](../../solution/xo/src/xo.ts) `a[0](b)` [web](https://example.org/a)',
    ),
    'specs/xo/my game.png': 'picture',
    'data/words.txt': 'cat\r\n',
  });
  expect(contents.get('README.md')!.toString()).toContain(
    '![Game](spec/my%20game.png) [words](data/words.txt) answer `a[0](b)` [web](https://example.org/a)',
  );
  expect([contents.get('spec/my game.png'), contents.get('data/words.txt')].map(String)).toEqual([
    'picture',
    'cat\r\n',
  ]);
});

test("it replaces an old handout, but never anyone's work", async () => {
  const folder = path.join(scratchFolder(), 'xo');
  await writeHandout(build({ 'starter/xo/old.txt': 'old' }), folder);
  expect(await writeHandout(build(), folder)).toBe(`${folder}.zip`);
  expect(existsSync(path.join(folder, 'old.txt'))).toBe(false);

  writeFiles(folder, { 'src/xo.ts': '// A week of work' });
  await expect(writeHandout(build(), folder)).rejects.toThrow(
    /holds src\/xo.ts, which may be someone's work/,
  );
  expect(readFileSync(path.join(folder, 'src/xo.ts'), 'utf8')).toBe('// A week of work');
});
