// Lets `require` load Playmark's own TypeScript. tsx would otherwise obey the tsconfig.json of
// whichever folder the command was typed in, which may be a student's.
const Module = require('node:module');
const path = require('node:path');

process.env.TSX_TSCONFIG_PATH = path.join(__dirname, '..', '..', '..', 'tsconfig.json');
require('tsx/cjs');

// Commands load their heavy parts with `await import('./x')`. tsx leaves that to Node's loader of ES
// modules, which cannot read TypeScript, so it is turned into `require` here, as ts-jest does. The new
// name is as long as `import`, which keeps the source maps true.
const ownSource = path.join(__dirname, '..') + path.sep;
const lazyImport = /\bimport(?=\("\.{1,2}\/[^"]+"\)\.then\()/g;
const lazyRequire = '\nfunction $lazy$(file) { return Promise.resolve().then(() => require(file)); }';
const compile = Module.prototype._compile;
Module.prototype._compile = function (code, file, ...rest) {
  const changed = file.startsWith(ownSource) ? code.replace(lazyImport, () => '$lazy$') : code;
  return compile.call(this, changed === code ? code : changed + lazyRequire, file, ...rest);
};
