import { readFileSync } from 'node:fs';
import path from 'node:path';
import { create } from 'tar';
import type { Files } from '../../src/basics/files';
import type { Materials, Packages } from '../../src/course/assignment';
import { DEFAULT_SHAPE, type Shape } from '../../src/course/project-shape';
import { materialsOf } from '../support/materials';
import { checkout } from '../support/playmark';
import { scratchFolder } from '../support/scratch';

/** A lock file of some of the repository's packages, which have no dependencies, and of some invented ones. */
export function lockOf(names: string[], invented: Record<string, Files> = {}): Packages {
  const all = JSON.parse(readFileSync(path.join(checkout, 'package-lock.json'), 'utf8')).packages;
  const entries = names.map((name) => {
    const { version, integrity } = all[`node_modules/${name}`];
    return { name, wanted: version, locked: { version, integrity } as object };
  });
  for (const [name, files] of Object.entries(invented)) {
    const manifest = JSON.stringify({ name, version: '1.0.0', ...JSON.parse(files['package.json'] ?? '{}') });
    const cwd = scratchFolder(under('package/', { ...files, 'package.json': manifest }));
    create({ sync: true, gzip: true, cwd, file: path.join(cwd, 'it.tgz') }, ['package']);
    const resolved = `file:${path.join(cwd, 'it.tgz')}`;
    entries.push({ name, wanted: resolved, locked: { version: '1.0.0', resolved } });
  }
  const manifest = { dependencies: Object.fromEntries(entries.map(({ name, wanted }) => [name, wanted])) };
  const packages = {
    '': manifest,
    ...Object.fromEntries(entries.map(({ name, locked }) => [`node_modules/${name}`, locked])),
  };
  return { manifest: JSON.stringify(manifest), lock: JSON.stringify({ lockfileVersion: 3, packages }) };
}

export function under(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([file, text]) => [folder + file, text]));
}

/** An adopted assignment whose source is `src/game.js`, and whose one suite is `test/game.test.js`. */
export function adopted(
  runner: Shape['runner'],
  solution: string,
  suite: string,
  packages?: Packages,
): Materials {
  return materialsOf('', '', {
    shape: { ...DEFAULT_SHAPE, adopted: true, runner, provided: [], tests: ['test/*.test.js'] },
    starter: { 'src/game.js': '' },
    solution: { 'src/game.js': solution },
    suites: { 'solution/demo/test/game.test.js': suite },
    packages,
  });
}
