// `playmark/program`: runs a whole program under plain `npm test`. Marking has its own, which runs it in the sandbox.
// This one file is both the helper and what the program's process loads first.
const { spawn } = require('node:child_process');
const { existsSync, readFileSync } = require('node:fs');
const Module = require('node:module');
const path = require('node:path');
const { Readable } = require('node:stream');

const IN_PROGRAM = 'PLAYMARK_PROGRAM';
const LONGEST_MS = 60_000;

exports.runProgram = (file, { args = [], input = '' } = {}) =>
  new Promise((resolve, reject) => {
    const child = spawn(
      process.execPath,
      ['--require', __filename, path.resolve(file), ...args.map(String)],
      {
        env: { ...process.env, [IN_PROGRAM]: '1', FORCE_COLOR: '0' },
        timeout: LONGEST_MS,
      },
    );
    const printed = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (text) => (printed[name] += text));
    child.on('error', reject).on('close', (status) => {
      if (status === null) reject(new Error(`${file} did not end.`));
      else resolve({ ...printed, status });
    });
    // A program need not read its input.
    child.stdin.on('error', () => undefined).end(input);
  });

/** From a pipe, all the lines would come at once, and a program that asks two questions would miss the second answer. */
function typeLineByLine() {
  const stdin = Object.assign(new Readable({ read: () => undefined }), { fd: 0 });
  let lines;
  Object.defineProperty(process, 'stdin', { value: stdin });
  process.on('beforeExit', () => {
    if (
      stdin.readableEnded ||
      stdin.destroyed ||
      !(stdin.readableFlowing || stdin.listenerCount('readable') > 0)
    )
      return;
    lines ??= [null, ...(readFileSync(0, 'utf8').match(/[^\n]*\n|[^\n]+/g) ?? []).reverse()];
    if (lines.length > 0) setImmediate(() => stdin.push(lines.pop()));
  });
}

function runTypeScript() {
  require.extensions['.ts'] = (module, fileName) => {
    const ts = require('typescript');
    const compilerOptions = { module: 'commonjs', target: 'es2022', esModuleInterop: true };
    module._compile(
      ts.transpileModule(readFileSync(fileName, 'utf8'), { fileName, compilerOptions }).outputText,
      fileName,
    );
  };
  const resolve = Module._resolveFilename;
  Module._resolveFilename = (request, parent, ...rest) => {
    const typed =
      request.startsWith('.') && parent?.path && path.resolve(parent.path, request.replace(/\.js$/, '.ts'));
    return typed && typed.endsWith('.ts') && existsSync(typed) ? typed : resolve(request, parent, ...rest);
  };
}

if (process.env[IN_PROGRAM]) {
  delete process.env[IN_PROGRAM];
  typeLineByLine();
  runTypeScript();
}
