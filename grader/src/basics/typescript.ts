// The build puts this in the place of the package `typescript`. V8 takes a good part of a second to compile that, in every
// process, so what it compiled is kept for the next.
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import path from 'node:path';
import { cachedDataVersionTag } from 'node:v8';
import { Script } from 'node:vm';
import type TypeScript from 'typescript';
import { writeAtomically } from './write-file';

const file = createRequire(__filename).resolve('typescript');
const load = createRequire(file);
const DIGEST_BYTES = 20;
const digestOf = (bytes: Uint8Array): Buffer => createHash('sha1').update(bytes).digest();

/** It is inside node_modules, so whoever can change it could change the package as well. */
function keptFile(): string {
  const { size, mtimeMs } = statSync(file);
  const name = `typescript-${size}-${Math.floor(mtimeMs)}-${process.version}-${cachedDataVersionTag()}`;
  return path.join(file, '..', '..', '..', '.cache', 'playmark', name);
}

/** V8 does not notice if its code has been damaged. */
function keptCode(): Buffer | undefined {
  try {
    const bytes = readFileSync(keptFile());
    const code = bytes.subarray(DIGEST_BYTES);
    return digestOf(code).equals(bytes.subarray(0, DIGEST_BYTES)) ? code : undefined;
  } catch {
    return undefined;
  }
}

let unkept: Script | undefined;

/** Keeps all that has been compiled so far, unless an earlier process has done so. It is also called at exit. */
export function keepCompiled(): void {
  const code = unkept?.createCachedData();
  unkept = undefined;
  try {
    if (code) writeAtomically(keptFile(), Buffer.concat([digestOf(code), code]));
  } catch {
    // The folder may be read-only, which costs only time.
  }
}

function loadAfresh(): Module {
  const script = new Script(Module.wrap(readFileSync(file, 'utf8')), {
    filename: file,
    cachedData: keptCode(),
  });
  if (script.cachedDataRejected !== false) unkept = script;
  process.once('exit', keepCompiled);
  const made = Object.assign(new Module(file), { filename: file, loaded: true });
  script.runInThisContext()(made.exports, load, made, file, path.dirname(file));
  return made;
}

// ESLint's parser finds it there too.
export default (load.cache[file] ??= loadAfresh()).exports as typeof TypeScript;
