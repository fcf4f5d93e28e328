import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { buildHandout } from '../../src/authoring/handout/build-handout';
import { writeHandout } from '../../src/authoring/handout/write-handout';
import { loadAssignment } from '../../src/checks/load-assignment';
import { readWorkAt } from '../../src/intake/read-work';
import { expectedBy } from '../../src/intake/work/expected';
import { autograderZip } from '../../src/lms/gradescope/export-autograder';
import { checkOnce } from '../../src/student/check';
import { pack } from '../../src/student/pack';
import { paintFor } from '../../src/student/paint';
import { openHandout } from '../../src/student/project';
import { useExaminer } from '../support/materials';
import { checkout } from '../support/playmark';
import { scratchFolder, writeFiles } from '../support/scratch';
import { ADD, exercises, shapedAssignment, SHOUT, type Project } from './shaped-course';

const { examiner } = useExaminer();
const changed = (change: Partial<Project>): Project => ({
  ...exercises,
  ...change,
  shape: { ...exercises.shape, ...change.shape },
  given: { ...exercises.given, ...change.given },
  starter: { ...exercises.starter, ...change.starter },
  solution: { ...exercises.solution, ...change.solution },
});

async function handoutOf(project: Project): Promise<string> {
  const folder = path.join(scratchFolder(), 'lab');
  await writeHandout(buildHandout(shapedAssignment(project)), folder);
  return folder;
}

const check = (folder: string) =>
  checkOnce(examiner(), openHandout(folder), { paint: paintFor({ isTTY: false }), showHint: false });

test("a handout is the starter as it came, with the project's own scripts and nothing hidden", () => {
  const project = changed({
    given: { 'package.json': '{ "scripts": { "test": "jest", "check": "eslint ." } }', 'crlf.js': '1;\r\n' },
    starter: { 'data/words.txt': 'a sample' },
    solution: { 'data/words.txt': 'SECRET WORDS', '.env': 'SECRET KEY' },
  });
  const contents = buildHandout(shapedAssignment(project));
  const { 'package.json': manifest, ...starter } = { ...project.given, ...project.starter };
  for (const [file, bytes] of Object.entries(starter)) expect(contents.get(file)).toEqual(Buffer.from(bytes));
  expect(JSON.parse(String(contents.get('package.json'))).scripts).toMatchObject({
    ...JSON.parse(manifest as string).scripts,
    'playmark:check': 'node .playmark/run.js check',
  });
  const ofCourse = [...contents].filter(([file]) => !file.startsWith('.playmark/tools/'));
  const everything = ofCourse.flat().join('\n');
  for (const secret of ['SECRET', 'QUIET PLEASE', 'toUpperCase', btoa('SECRET')])
    expect(everything).not.toContain(secret);
});

test('a starter that holds a solution or a hidden suite is not handed out', () => {
  const body = 'let loud = ""; for (const letter of word) loud += letter.toUpperCase(); return loud;';
  const solved = `function shout(word) { ${body} }\nmodule.exports = { shout };`;
  const leaky = changed({
    solution: { '02_shout/shout.js': solved },
    starter: { 'lib/answer.js': solved, 'notes.md': exercises.solution['02_shout/shout.spec.js'] },
  });
  expect(() => buildHandout(shapedAssignment(leaky))).toThrow(
    /answer.js: this holds the body of shout[^]*notes.md: this holds 1 of the 1 tests/,
  );
});

test('an exercise in mending quotes is no leak', () => {
  const body = (sum: string) =>
    `function add() { let result; result = ${sum}; console.log(result); return result; }\nmodule.exports = add;`;
  const project = changed({
    starter: { '01_add/add.js': body('"1" + "1" + "1"') },
    solution: { '01_add/add.js': body('1 + 1 + 1') },
  });
  expect(buildHandout(shapedAssignment(project)).has('01_add/add.js')).toBe(true);
});

test('the tools run in a project of ES modules, with only the packages that they name', async () => {
  const folder = await handoutOf(changed({ given: { 'package.json': '{ "type": "module" }' } }));
  const { dependencies } = JSON.parse(readFileSync(path.join(folder, '.playmark/package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) {
    const link = path.join(folder, '.playmark/node_modules', name);
    mkdirSync(path.dirname(link), { recursive: true });
    symlinkSync(path.join(checkout, 'node_modules', name), link, 'junction');
  }
  writeFiles(folder, { '01_add/add.js': ADD });
  const options = { cwd: folder, encoding: 'utf8', env: { ...process.env, NODE_PATH: '' } } as const;
  const printed = execFileSync(process.execPath, ['.playmark/run.js', 'check'], options);
  expect(printed).toMatch(/\[ok\] adds? .*1 of 1 public test/);
  expect(printed).not.toContain('Types');
});

test("check runs the set-up files, uses the course's copy of a frozen file, and leaves a together suite to npm test", async () => {
  const folder = await handoutOf(
    changed({
      shape: { setup: 'setup.js' },
      settings: { frozen: ['01_add/three.js'], together: ['page.spec.js'] },
      given: {
        'setup.js': 'globalThis.ONE = 1;',
        '01_add/three.js': 'module.exports = 3;',
        '01_add/add.spec.js': `test('adds', () => expect(require('./add')(ONE, 2)).toBe(require('./three')));`,
        'page.spec.js': `test('page', () => expect(document.title).toBe(''));`,
      },
    }),
  );
  writeFiles(folder, { '01_add/add.js': ADD, '01_add/three.js': 'module.exports = 4;' });
  const printed = await check(folder);
  expect(printed).toMatch(/\[ok\] adds? .*1 of 1 public test/);
  expect(printed).toMatch(/these need npm test\s+page.spec.js/);
  expect(printed).not.toContain('[!!]');
});

test('what pack zips is what marking takes from the whole folder', async () => {
  const folder = await handoutOf(exercises);
  writeFiles(folder, {
    '01_add/add.js': `module.exports = require('../my/own/sum');`,
    'my/own/sum.js': ADD,
    '02_shout/shout.js': SHOUT,
    '02_shout/mine.spec.js': `test('mine', () => expect(require('./shout').shout('a')).toBe('A'));`,
    'lib/trim.js': '// mine now',
    'scratch.js': '1;',
  });
  const expected = expectedBy(shapedAssignment(exercises));
  const whole = await readWorkAt(folder, expected);
  expect(whole.notes.at(-1)).toBe('Not marked: scratch.js.');
  expect((await pack(openHandout(folder))).filter((line) => line.startsWith('Warning'))).toEqual([
    expect.stringContaining('You changed lib/trim.js'),
    expect.stringContaining('Not packed: scratch.js.'),
  ]);
  const packed = await readWorkAt(path.join(folder, 'lab-submission.zip'), expected);
  expect(Object.keys(packed.files)).toContain('my/own/sum.js');
  expect(packed.files).toEqual(whole.files);
});

test('a Gradescope autograder holds the whole assignment, hidden and binary files too', async () => {
  const assignment = shapedAssignment(changed({ solution: { '.babelrc': '{}' } }));
  const files = unzipSync(await autograderZip(assignment), {
    filter: ({ name }) => name.startsWith('course/'),
  });
  const { materials } = loadAssignment(path.join(scratchFolder(files), 'course'), 'lab');
  expect(materials.otherFiles).toHaveProperty(['.babelrc']);
  expect({ ...materials, root: '' }).toEqual({ ...assignment.materials, root: '' });
});
