import { spawn } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { buildHandout } from '../../src/authoring/handout/build-handout';
import { findLeaks } from '../../src/authoring/handout/leaks';
import { TYPESCRIPT_OPTIONS } from '../../src/authoring/handout/project-files';
import { writeHandout } from '../../src/authoring/handout/write-handout';
import { loadAssignment } from '../../src/checks/load-assignment';
import { kitFolder, listAssignments } from '../../src/course/course-folder';
import { readLessons } from '../../src/course/lessons';
import { handedOutBy } from '../../src/intake/work/clutter';
import { scratchFolder, writeFiles } from '../support/scratch';
import { run, valueOf } from './modules';

const lessons = readLessons();
const taught = Object.entries(lessons).filter(([file]) => file !== 'lessons/README.md');
const assignments = listAssignments(kitFolder).map((id) => loadAssignment(kitFolder, id));
const hangman = assignments.find(({ id }) => id === 'hangman')!;
const handout = buildHandout(hangman);

const EXAMPLE = /^```ts\n([^]*?)^```|`npm run try -- "(.*?)"` gives `(.*?)`/gm;
const fileOf = (code: string) =>
  /^\/\/ (\S+\.ts)\n/.exec(code)?.[1] ?? (/^test\(/m.test(code) ? 'test/example.ts' : 'src/example.ts');
const codeIn = (lesson: string) => [...lesson.matchAll(EXAMPLE)].flatMap(([, code]) => code ?? []);

test.each(taught)('every example in %s does what the lesson says', (_file, lesson) => {
  const files = {};
  for (const [, code, call, gives] of lesson.matchAll(EXAMPLE)) {
    if (call) {
      const names = run(files['src/practice.ts'] ?? '', 'src/practice.ts', files);
      expect([call, valueOf(call, names)]).toEqual([call, valueOf(`(${gives})`)]);
      continue;
    }
    files[fileOf(code)] = code;
    const checked = code
      .replace(/^(.*); \/\/ gives (.*)$/gm, 'expect($1).toStrictEqual($2);')
      .replace(/^(.*); \/\/ throws (.*)$/gm, 'expect(() => $1).toThrow($2);');
    expect(checked).not.toMatch(/\/\/ (gives|throws)/);
    const test = (_title, body) => (code.includes('// This test fails.') ? expect(body).toThrow() : body());
    run(checked, fileOf(code), files, { expect, test, describe: (_title, body) => body() });
  }
  expect(Object.keys(files)).not.toEqual([]);
  expect(lesson.match(/^```\w+/gm)!.filter((fence) => !['```ts', '```sh'].includes(fence))).toEqual([]);
});

test("every example compiles under a handout's settings", () => {
  const files = new Map<string, string>();
  for (const [name, lesson] of taught) {
    codeIn(lesson).forEach((code, index) => {
      const file = path.posix.join(kitFolder.replaceAll(path.sep, '/'), name, fileOf(code));
      files.set(file, code).set(file.replace(/\.ts$/, `-${index}.ts`), code);
    });
  }
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...TYPESCRIPT_OPTIONS, types: ['jest'] },
    kitFolder,
  );
  const host = ts.createCompilerHost(options);
  host.directoryExists = () => true;
  host.getCurrentDirectory = () => kitFolder;
  host.fileExists = (file) => files.has(file) || ts.sys.fileExists(file);
  host.readFile = (file) => files.get(file) ?? ts.sys.readFile(file);
  const program = ts.createProgram([...files.keys()], options, host);
  const faults = [...files.keys()].flatMap((file) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(file)),
  );
  expect(ts.formatDiagnostics(faults, host)).toBe('');
});

test.each(assignments.map((one) => [one.id, one] as const))(
  'no lesson gives away any of %s',
  (_id, assignment) => {
    const contents = new Map(taught.map(([file, text]) => [file, Buffer.from(text)]));
    expect(findLeaks(assignment, contents)).toEqual([]);
    const { solution, starter } = assignment.materials;
    const given = Object.values(starter).join('\n');
    const secretLines = Object.entries(solution)
      .filter(([file]) => file.startsWith('src/'))
      .flatMap(([, text]) => text.split('\n').map((line) => line.trim()))
      .filter((line) => line.length >= 30 && !given.includes(line));
    expect(secretLines.filter((line) => taught.some(([, text]) => text.includes(line)))).toEqual([]);
  },
);

describe('links', () => {
  const anchorsOf = (text: string) =>
    (text.match(/(?<=^#+ ).*/gm) ?? []).map((title) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const brokenIn = (file: string, read: (file: string) => string) =>
    [...read(file).matchAll(/\]\(((?:[\w./-]+\.md)?)(?:#([\w-]+))?\)/g)].flatMap(([link, target, anchor]) => {
      const text = read(target ? path.posix.join(path.posix.dirname(file), target) : file);
      return anchor && !anchorsOf(text).includes(anchor) ? link : [];
    });

  test.each(assignments.map(({ id }) => id))(
    'each link in the spec of %s finds its lesson and its section',
    (id) => {
      const read = (file: string) => readFileSync(path.join(kitFolder, file), 'utf8');
      expect(read(`specs/${id}/README.md`)).toContain('docs/lessons/');
      expect(brokenIn(`specs/${id}/README.md`, read)).toEqual([]);
    },
  );

  test('they still work in a handout, and its lessons are not taken for work that was handed in', () => {
    const read = (file: string) => handout.get(file)!.toString();
    expect(read('README.md')).toContain('](lessons/first-function.md)');
    expect(['README.md', ...Object.keys(lessons)].flatMap((file) => brokenIn(file, read))).toEqual([]);
    const isHandedOut = handedOutBy(hangman);
    expect(Object.keys(lessons).filter((file) => !isHandedOut(file, read(file)))).toEqual([]);
    expect(isHandedOut('lessons/grids.md', '# My report')).toBe(false);
  });
});

test("the debugger's lesson can be followed in a handout, a line at a time", async () => {
  const lesson = lessons['lessons/debugger.md'];
  const folder = path.join(scratchFolder(), 'hangman');
  await writeHandout(handout, folder);
  symlinkSync(path.join(kitFolder, 'node_modules'), path.join(folder, 'node_modules'), 'junction');
  writeFiles(folder, Object.fromEntries(codeIn(lesson).map((code) => [fileOf(code), code])));
  const [, ...script] = JSON.parse(handout.get('package.json')!.toString()).scripts.debug.split(' ');
  const words = /^npm run debug -- (.*)/m.exec(lesson)![1].split(' ');
  const child = spawn(process.execPath, [...script, ...words], { cwd: folder });
  const ended = new Promise((resolve) => child.on('close', resolve));
  let screen = '';
  child.stdout.on('data', (text) => (screen += text));
  const sees = (pattern: RegExp) =>
    new Promise<string>((resolve, reject) => {
      const fail = () => reject(new Error(`${pattern} never came:\n${screen}`));
      const timer = setTimeout(fail, 90_000);
      const look = () => {
        const found = pattern.exec(screen);
        if (!found) return void child.stdout.once('data', look);
        clearTimeout(timer);
        screen = '';
        resolve(found[1]);
      };
      look();
    });
  const STOPPED = /^> ?\d+ +(.*)\n[^]*debug> $/m;
  try {
    await sees(STOPPED);
    const rows = [...lesson.matchAll(/^\| `(.*?)` \| `(.*?)` \|/gm)];
    expect(rows.length).toBeGreaterThan(5);
    for (const [, typed, seen] of rows) {
      child.stdin.write(`${typed}\n`);
      const shown = await sees(typed.startsWith('exec') ? /(\S+)\ndebug> $/ : STOPPED);
      expect([typed, shown]).toEqual([typed, expect.stringContaining(seen)]);
    }
  } finally {
    child.stdin.end('.exit\n');
    await ended;
  }
}, 180_000);
