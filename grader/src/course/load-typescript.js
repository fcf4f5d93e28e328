// Lets `require` load Playmark's own TypeScript. tsx would otherwise obey the tsconfig.json of
// whichever folder the command was typed in, which may be a student's.
const Module = require('node:module');
const path = require('node:path');

process.env.TSX_TSCONFIG_PATH = path.join(__dirname, '..', '..', '..', 'tsconfig.json');
const loadJavaScript = Module._extensions['.js'];
require('tsx/cjs');

// tsx scans every library for module syntax. A Node that can `require` an ES module tells that in less time.
if (process.features.require_module) {
  const loadThroughTsx = Module._extensions['.js'];
  const libraryFile = /[\\/]node_modules[\\/].*\.c?js$/;
  Module._extensions['.js'] = (module, file) =>
    (libraryFile.test(file) ? loadJavaScript : loadThroughTsx)(module, file);
}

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
