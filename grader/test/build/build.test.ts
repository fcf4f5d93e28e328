import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import * as library from '../../src/app';
import { checkout } from '../support/playmark';
import { describeWith } from '../support/programs';
import { scratchFolder, writeFiles } from '../support/scratch';
import { checkoutCopy, runIn } from './checkout-copy';

describeWith('git', 'a checkout', () => {
  let folder: string;
  const node = (...args: string[]) => runIn(folder, process.execPath, ...args);
  const playmark = (...args: string[]) => node('bin/playmark.js', ...args);
  const builds = () => readdirSync(path.join(folder, 'dist'));
  const version = (setUp = '') =>
    node('--import', 'tsx', '-p', `${setUp}; require('./grader/src/runner/version.ts').graderVersion()`);

  async function whileEdited(file: string, edit: (text: string) => string, look: () => Promise<unknown>) {
    const text = readFileSync(path.join(folder, file), 'utf8');
    expect(edit(text)).not.toBe(text);
    writeFileSync(path.join(folder, file), edit(text));
    await look().finally(() => writeFileSync(path.join(folder, file), text));
  }

  beforeAll(() => {
    folder = checkoutCopy();
    mkdirSync(path.join(folder, 'node_modules'));
    for (const name of readdirSync(path.join(checkout, 'node_modules')).filter((each) => each[0] !== '.')) {
      const [from, to] = [checkout, folder].map((root) => path.join(root, 'node_modules', name));
      if (['fast-check', 'jest-each'].includes(name)) cpSync(from, to, { recursive: true });
      else symlinkSync(from, to, 'junction');
    }
  });

  test('builds itself, though several commands start at once', async () => {
    const printed = await Promise.all([1, 2, 3].map(() => playmark('--version')));
    expect(printed).toEqual(Array(3).fill(expect.stringMatching(/^\d+\.\d+\.\d+\n$/)));
    expect(builds()).toHaveLength(1);
  });

  test('can import the library by name, with all that it exports', async () => {
    const names = await node(
      '--input-type=module',
      '-e',
      `console.log(Object.keys(await import('playmark')).join())`,
    );
    expect(names.trim().split(',')).toEqual(expect.arrayContaining(Object.keys(library)));
  });

  test('needs no package that Node 22.11 cannot require', async () => {
    const code = readFileSync(path.join(folder, 'dist', builds()[0], 'cli.js'), 'utf8');
    const loads = new Set(code.match(/\brequire\("[^".]+"\)/g));
    expect(loads).toContain('require("luxon")');
    await node('--no-experimental-require-module', '-e', [...loads].join(';'));
  });

  test('runs an edit at once, and --debug names its line in the source', () =>
    whileEdited(
      'grader/src/course/course-folder.ts',
      (text) =>
        `\n\nconst fail = () => { throw new Error('edited'); };\n${text.replace(/function listAssignments.*/, '$& fail();')}`,
      () => expect(playmark('specs', '--debug')).rejects.toThrow(/edited[^]*course-folder\.ts:3:/),
    ));

  test('never falls back on an older build when the source does not compile', () =>
    whileEdited(
      'grader/src/basics/words.ts',
      (text) => `}\n${text}`,
      () => expect(playmark('--version')).rejects.toThrow(/could not be built[^]*words\.ts:1/),
    ));

  test('refuses another version of a tool whose internals it uses', () =>
    whileEdited(
      'node_modules/jest-each/package.json',
      (text) => text.replace(/"version": ".*"/, '"version": "30.2.0"'),
      () => expect(playmark('--version')).rejects.toThrow(/jest-each is 30\.2\.0, but must be .*npm install/),
    ));

  test('has a version that follows its code, fast-check, its tools and Node, but not line ends', async () => {
    const usual = await version();
    const differs = async () => expect(await version()).not.toBe(usual);
    await whileEdited('grader/src/basics/files.ts', (text) => `${text}// Edited.\n`, differs);
    await whileEdited('node_modules/fast-check/package.json', (text) => `${text}\n`, differs);
    expect(await version(`Object.defineProperty(process, 'version', { value: 'v99.0.0' })`)).not.toBe(usual);
    await whileEdited(
      'grader/src/basics/files.ts',
      (text) => (text.includes('\r') ? text.replaceAll('\r', '') : text.replaceAll('\n', '\r\n')),
      async () => expect(await version()).toBe(usual),
    );
    unlinkSync(path.join(folder, 'node_modules', 'zod'));
    writeFiles(folder, { 'node_modules/zod/package.json': '{ "version": "0.0.1" }' });
    await differs();
  });
});

test('lint names an import circle, even one of types', async () => {
  const folder = scratchFolder({
    'a.ts': `import './b';`,
    'b/index.ts': `import type { A } from '../a';`,
  });
  await expect(
    runIn(checkout, process.execPath, '--import', 'tsx', 'scripts/import-circles.ts', folder),
  ).rejects.toThrow(/circle: .*a\.ts -> .*index\.ts -> .*a\.ts/);
});
