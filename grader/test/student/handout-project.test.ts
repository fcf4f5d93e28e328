import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import ts from 'typescript';
import yauzl from 'yauzl';
import { buildHandout } from '../../src/authoring/handout/build-handout';
import { writeHandout } from '../../src/authoring/handout/write-handout';
import { loadAssignment } from '../../src/checks/load-assignment';
import { pack } from '../../src/student/pack';
import { openHandout } from '../../src/student/project';
import { append, OWN_TESTS, SETTINGS, smallCourse, SOLUTION, template } from '../authoring/small-course';
import { checkout } from '../support/playmark';
import { scratchFolder, writeFiles } from '../support/scratch';

const GAME = `import type { Game } from '../../shared';
export const game: Game = {
  title: 'Xo',
  blurb: '',
  async start(host) {
    host.text.print('The winner is ' + host.logic.module<any>('xo', {}).winner([[...'OOO'], [...'...'], [...'...']]));
  },
};`;

async function handout(): Promise<string> {
  const course = smallCourse({
    [SETTINGS]: append('documents: [report, diary]'),
    'starter/xo/report.md': '# Report\n',
    'starter/xo/ui/game.ts': GAME,
  });
  const folder = path.join(scratchFolder(), 'My Work é');
  await writeHandout(buildHandout(loadAssignment(course, 'xo')), folder);
  return folder;
}

function namesIn(zip: string): Promise<string[]> {
  const names: string[] = [];
  return new Promise((resolve, reject) =>
    yauzl.open(zip, (error, file) =>
      error
        ? reject(error)
        : file.on('entry', ({ fileName }) => names.push(fileName)).on('end', () => resolve(names)),
    ),
  );
}

describe('a handout, with only the packages that it names', () => {
  let folder: string;
  let scripts: Record<string, string>;
  const node = (...args: string[]) =>
    promisify(execFile)(process.execPath, args, { cwd: folder, env: { ...process.env, NODE_PATH: '' } });
  const npmRun = (name: string) => node(...scripts[name].split(' ').slice(1));

  beforeAll(async () => {
    folder = await handout();
    const manifest = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
    scripts = manifest.scripts;
    await expect(npmRun('check')).rejects.toThrow('Run: npm install');
    for (const name of Object.keys(manifest.dependencies)) {
      const link = path.join(folder, 'node_modules', name);
      mkdirSync(path.dirname(link), { recursive: true });
      symlinkSync(path.join(checkout, 'node_modules', name), link, 'junction');
    }
    writeFiles(folder, {
      'src/xo.ts': template[SOLUTION],
      'test/Own.Test.ts': template[OWN_TESTS].replace('../src/xo', '../src/Xo.js'),
    });
  });

  test('runs plain Jest, on tests and imports in any letter case', async () => {
    expect((await node('node_modules/jest/bin/jest.js', '-i')).stderr).toMatch(/Tests: +4 passed, 4 total/);
  });

  test('runs check', async () => {
    expect((await npmRun('check')).stdout).toMatch(/2 of 2[^]*no errors[^]*no faults[^]*2 of 2 pass/);
  });

  test("plays with the student's code", async () => {
    const { stdout, stderr } = await npmRun('play');
    expect(stdout).toContain('The winner is O');
    expect(stdout + stderr).not.toContain('Running the public tests');
  });

  test("gives an editor the types of the game's shell", () => {
    writeFiles(folder, {
      'ui/wrong.ts': `import { bannerWidth, wrap } from '../.playmark/starter/shared';\nwrap(bannerWidth('a'), 1);`,
    });
    const files = ['game.ts', 'wrong.ts'].map((file) => path.join(folder, 'ui', file));
    const program = ts.createProgram(files, { strict: true, lib: ['lib.es2023.d.ts'], types: [] });
    const faults = files.flatMap((file) => program.getSemanticDiagnostics(program.getSourceFile(file)));
    expect(faults.map(({ messageText }) => messageText)).toEqual([
      "Argument of type 'number' is not assignable to parameter of type 'string'.",
    ]);
  });

  test('packs', async () => {
    expect((await npmRun('pack')).stdout).toMatch(
      /check finds nothing wrong in the zip[^]*xo-submission.zip\n$/,
    );
  });
});

test('pack warns of stubs, missing documents and no tests, and ends by naming the file to upload', async () => {
  const folder = await handout();
  const lines = await pack(openHandout(folder));
  expect(lines.filter((line) => line.startsWith('Warning'))).toEqual([
    'Warning: Not written yet: place and winner.',
    'Warning: You have no tests of your own in test/, and they carry marks.',
    'Warning: report.md is still the empty template.',
    expect.stringContaining('diary.md or diary.pdf is missing'),
  ]);
  expect(lines.at(-1)!.trim()).toBe(path.join(folder, 'xo-submission.zip'));
});

test('pack zips just what is marked, however it was saved', async () => {
  const folder = await handout();
  writeFiles(folder, {
    'src/xo.ts': Buffer.from(`\uFEFF${template[SOLUTION].replaceAll('\n', '\r\n')}`, 'utf16le'),
    'src/._xo.ts': 'junk',
    'src/notes.txt': 'junk',
    'test/own.test.ts': template[OWN_TESTS],
    'Report.PDF': '%PDF',
    'diary.md': 'Monday.',
  });
  expect((await pack(openHandout(folder))).filter((line) => line.startsWith('Warning'))).toEqual([
    expect.stringContaining('Not packed: src/notes.txt.'),
  ]);
  expect(await namesIn(path.join(folder, 'xo-submission.zip'))).toEqual([
    'src/xo.ts',
    'test/own.test.ts',
    'test/public.test.ts',
    'Report.PDF',
    'diary.md',
  ]);
});

test("pack carries helpers and a report's pictures, and names what it leaves behind", async () => {
  const folder = await handout();
  writeFiles(folder, {
    'src/xo.ts': template[SOLUTION],
    'src/settings.json': '{ "size": 3 }',
    'src/helper.js': 'exports.size = 3;',
    'test/mine.ts': template[OWN_TESTS],
    'tests/more.test.ts': template[OWN_TESTS],
    'scratch.ts': 'console.log(1);',
    'docs/diary.md': '![classes](img/my%20classes.png)\n<img src="../flow.svg">\n![](gone.png)',
    'docs/img/my classes.png': 'picture',
    'flow.svg': '<svg/>',
    'holiday.png': 'picture',
  });
  const warnings = (await pack(openHandout(folder))).join('\n');
  expect(warnings).toContain('test/mine.ts holds tests');
  expect(warnings).toContain('docs/diary.md shows gone.png, which is not in this folder');
  expect(warnings).toContain('Not packed: scratch.ts.');
  expect(await namesIn(path.join(folder, 'xo-submission.zip'))).toEqual([
    'src/helper.js',
    'src/settings.json',
    'src/xo.ts',
    'test/mine.ts',
    'test/public.test.ts',
    'tests/more.test.ts',
    'diary.md',
    'docs/img/my classes.png',
    'flow.svg',
  ]);
});
