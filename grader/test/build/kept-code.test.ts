import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { checkout } from '../support/playmark';
import { scratchFolder } from '../support/scratch';
import { runIn } from './checkout-copy';

/** A project whose TypeScript is a few lines, with a program that prints what it exports. */
function project(others: Record<string, string> = {}) {
  const folder = scratchFolder({
    'node_modules/typescript/package.json': '{ "main": "lib/typescript.js" }',
    'node_modules/typescript/lib/typescript.js': 'module.exports = { version: "zebra" };',
    ...others,
  });
  const compiler = path.join(folder, 'node_modules/typescript/lib/typescript.js');
  const loader = JSON.stringify(path.join(checkout, 'grader/src/basics/typescript.ts'));
  buildSync({
    stdin: {
      contents: `import ts from ${loader}; console.log(ts.version, ts === require('node:module').createRequire(__filename)('typescript'));`,
      resolveDir: checkout,
    },
    bundle: true,
    platform: 'node',
    outfile: path.join(folder, 'main.js'),
  });
  const cache = path.join(folder, 'node_modules/.cache/playmark');
  return {
    compiler,
    run: () => runIn(folder, process.execPath, 'main.js'),
    kept: () => readdirSync(cache).map((name) => path.join(cache, name)),
  };
}

test("the compiler's code is kept once, and made again if it is damaged or the package changes", async () => {
  const { compiler, run, kept } = project();
  expect(await run()).toBe('zebra true\n');
  const [file] = kept();
  const [bytes, { ino }] = [readFileSync(file), statSync(file)];
  expect(await run()).toBe('zebra true\n');
  expect(statSync(file).ino).toBe(ino);

  const damaged = Buffer.from(bytes.toString('latin1').replace('zebra', 'worse'), 'latin1');
  expect(damaged).not.toEqual(bytes);
  writeFileSync(file, damaged);
  expect(await run()).toBe('zebra true\n');
  expect(readFileSync(file)).not.toEqual(damaged);

  writeFileSync(compiler, readFileSync(compiler, 'utf8').replace('zebra', 'other'));
  expect(await run()).toBe('other true\n');
});

test('a folder in which nothing can be kept costs only time', async () => {
  expect(await project({ 'node_modules/.cache': 'a file' }).run()).toBe('zebra true\n');
});
