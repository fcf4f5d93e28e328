// A runtime is the same in every sandbox, so one of them compiles it for those that follow.
import vm from 'node:vm';

const OPTIONS = { filename: 'playmark', lineOffset: -1 };
const loadBuiltIn = require;

/** V8's code for a script and all of its functions, in base64. Only a process with the same flags can use it. */
export function compileWhole(text: string): string {
  const { setFlagsFromString } = loadBuiltIn('node:v8');
  // Without its positions, V8 parses each function again for a stack trace or for coverage.
  setFlagsFromString('--no-lazy --no-enable-lazy-source-positions');
  const script = new vm.Script(text, OPTIONS);
  setFlagsFromString('--lazy --enable-lazy-source-positions');
  return script.createCachedData().toString('base64');
}

export function runtimeFrom(text: string, code: string): vm.Script {
  return new vm.Script(text, { ...OPTIONS, ...(code && { cachedData: Buffer.from(code, 'base64') }) });
}
