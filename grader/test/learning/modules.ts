import path from 'node:path';
import ts from 'typescript';

/** Runs TypeScript whose imports are among `files`, and gives its exports. */
export function run(
  text: string,
  file: string,
  files: Record<string, string>,
  given = {},
  loaded = new Map(),
) {
  if (loaded.has(file)) return loaded.get(file);
  const { outputText } = ts.transpileModule(text, {
    compilerOptions: { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 },
  });
  const load = (request: string) => {
    const other = `${path.posix.join(path.posix.dirname(file), request)}.ts`;
    return run(files[other], other, files, given, loaded);
  };
  const exports = {};
  loaded.set(file, exports);
  new Function('exports', 'require', ...Object.keys(given), outputText)(
    exports,
    load,
    ...Object.values(given),
  );
  return exports;
}

/** The value of the last statement of some JavaScript, as `try` would show it. */
export function valueOf(code: string, names = {}) {
  return new Function(...Object.keys(names), 'code', 'return eval(code)')(...Object.values(names), code);
}
