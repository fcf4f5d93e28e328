// V8 takes a good part of a second to compile the type checker or the linter, in every process, so its work is kept.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import path from 'node:path';
import { cachedDataVersionTag } from 'node:v8';
import { Script } from 'node:vm';
import { readSealed, writeSealed } from './sealed-file';

const load = createRequire(__filename);

/** It is inside node_modules, so whoever can change it could change the packages as well. */
function keptFile(sourceDigest: string): string {
  const packages = path.join(load.resolve('typescript/package.json'), '..', '..');
  return path.join(
    packages,
    '.cache',
    'playmark',
    `${sourceDigest}-${process.version}-${cachedDataVersionTag()}`,
  );
}

const unkept: { readonly sourceDigest: string; readonly script: Script }[] = [];

/** Keeps all that has been compiled so far, unless an earlier process has done so. It is also called at exit. */
export function keepCompiled(): void {
  for (const { sourceDigest, script } of unkept.splice(0))
    writeSealed(keptFile(sourceDigest), sourceDigest, script.createCachedData());
}

function loadAfresh(file: string): Module {
  const source = readFileSync(file);
  const sourceDigest = createHash('sha1').update(source).digest('hex');
  const script = new Script(Module.wrap(source.toString()), {
    filename: file,
    // V8 does not notice if its code has been damaged.
    cachedData: readSealed(keptFile(sourceDigest), sourceDigest),
  });
  if (script.cachedDataRejected !== false && unkept.push({ sourceDigest, script }) === 1)
    process.once('exit', keepCompiled);
  const made = Object.assign(new Module(file), { filename: file, loaded: true });
  script.runInThisContext()(made.exports, createRequire(file), made, file, path.dirname(file));
  return made;
}

/** As `require`, for one large file of CommonJS. A later `require` of it gives the same exports. */
export function requireKept<Exports>(specifier: string): Exports {
  const file = load.resolve(specifier);
  return (load.cache[file] ??= loadAfresh(file)).exports as Exports;
}
