import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { create } from 'tar';
import { scratchFolder } from '../support/scratch';

const SOURCE = path.resolve(__dirname, '../../src/course/install-packages.ts');

/** A course whose one package comes from a file, and has an install script that leaves a mark. */
function course(tarball = 'greet.tgz') {
  const scripts = { postinstall: "node -e \"require('fs').writeFileSync('ran', '')\"" };
  const folder = scratchFolder({
    'package/package.json': JSON.stringify({ name: 'greet', version: '1.0.0', scripts }),
    'package/index.js': '',
  });
  create({ sync: true, gzip: true, cwd: folder, file: path.join(folder, 'greet.tgz') }, ['package']);
  const resolved = `file:${path.join(folder, tarball)}`;
  const manifest = { devDependencies: { greet: resolved } };
  const greet = { version: '1.0.0', resolved, dev: true, hasInstallScript: true };
  const lock = { lockfileVersion: 3, packages: { '': manifest, 'node_modules/greet': greet } };
  return { id: 'lab', packages: { manifest: JSON.stringify(manifest), lock: JSON.stringify(lock) } };
}

async function ask(materials: object, store: string) {
  const script = `
    try { console.log(require(${JSON.stringify(SOURCE)}).installedPackages(${JSON.stringify(materials)})); }
    catch (error) { console.log(error.name, error.message); }`;
  const env = { ...process.env, PLAYMARK_PACKAGES: store, NODE_ENV: 'production' };
  const { stdout } = await promisify(execFile)(process.execPath, ['-r', 'esbuild-register', '-e', script], {
    env,
  });
  return stdout.trim();
}

test('processes that ask at once get one whole installation, with no script run', async () => {
  const [materials, store] = [course(), scratchFolder()];
  const folders = await Promise.all([ask(materials, store), ask(materials, store)]);
  expect(folders).toEqual(readdirSync(store).flatMap((name) => Array(2).fill(path.join(store, name))));
  expect(existsSync(path.join(folders[0], 'node_modules/greet/index.js'))).toBe(true);
  expect(existsSync(path.join(folders[0], 'node_modules/greet/ran'))).toBe(false);
});

test('packages that cannot be installed give an error that names the lock file, and leave nothing behind', async () => {
  const store = scratchFolder();
  expect(await ask(course('absent.tgz'), store)).toMatch(
    /^InputError solution\/lab\/package-lock.json: its packages could not be installed[^]*absent\.tgz/,
  );
  expect(readdirSync(store)).toEqual([]);
});
