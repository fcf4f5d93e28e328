import ts from 'typescript';
import { findModule, importedPath, isRelative } from '../../../runtimes/resolve';
import { unaliased } from '../compiling/aliases';
import { KIT_DIALECT, type Dialect } from '../compiling/dialect';
import { checkingOptions } from './checking-options';
import { ROOT } from './syntax-tree';
import { importKey, type TypeLibrary, withoutReferences } from './type-library';

/** Finds the file that a relative import means, by the rule that running it follows. `x.d.ts` speaks for `x.js`. */
function resolverAmong(
  fileNames: readonly string[],
): (importer: string, specifier: string) => string | undefined {
  const byPath = new Map<string, string>();
  for (const name of fileNames) {
    const path = name.slice(ROOT.length);
    byPath.set(path, name).set(path.replace(/\.d\.ts$/, '.js'), name);
  }
  const paths = [...byPath.keys()];
  return (importer, specifier) => {
    const wanted = importedPath(importer.slice(ROOT.length), specifier);
    return wanted === undefined ? undefined : byPath.get(findModule(wanted, paths) ?? '');
  };
}

function extensionOf(fileName: string): string {
  return /\.d\.[cm]?ts$|\.[^.]+$/.exec(fileName)?.[0] ?? '';
}

/**
 * A program of these trees and the library, and nothing else. Its host has no way to the disk.
 *
 * @param provided Gives the tree of a file that joins the program only if something imports it.
 * @param projectOf Where the files are of several projects, gives the folder that a file's aliases start from.
 */
export function sealedProgram(
  trees: readonly ts.SourceFile[],
  library: TypeLibrary,
  provided: ReadonlyMap<string, () => ts.SourceFile> = new Map(),
  dialect: Dialect = KIT_DIALECT,
  projectOf: (importer: string) => string = () => '',
): ts.Program {
  const own = new Map(trees.map((tree) => [tree.fileName, withoutReferences(tree)]));
  const resolveRelative = resolverAmong([...own.keys(), ...provided.keys()]);
  const paths = [...own.keys(), ...provided.keys()].map((name) => name.slice(ROOT.length));
  const resolve = (written: string, importer: string): string | undefined => {
    if (library.files.has(importer)) return library.imports.get(importKey(importer, written));
    const specifier = unaliased(importer.slice(ROOT.length), written, {
      aliases: dialect.shape.aliases,
      paths,
      folder: projectOf(importer.slice(ROOT.length)),
    });
    if (isRelative(specifier)) return resolveRelative(importer, specifier);
    return library.imports.get(importKey('', specifier));
  };
  const host: ts.CompilerHost = {
    getSourceFile: (name) => {
      const tree = own.get(name) ?? library.files.get(name) ?? provided.get(name)?.();
      return tree && withoutReferences(tree);
    },
    resolveModuleNameLiterals: (literals, importer) =>
      literals.map(({ text }) => {
        const found = resolve(text, importer);
        if (found === undefined) return { resolvedModule: undefined };
        return { resolvedModule: { resolvedFileName: found, extension: extensionOf(found) } };
      }),
    fileExists: () => false,
    readFile: () => undefined,
    writeFile: () => undefined,
    getDefaultLibFileName: () => 'lib.d.ts',
    getCurrentDirectory: () => ROOT,
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => '\n',
  };
  return ts.createProgram(
    [...library.files.keys(), ...own.keys()],
    { ...checkingOptions(dialect), noLib: true },
    host,
  );
}
