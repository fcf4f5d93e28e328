import { posix } from 'node:path';
import ts from 'typescript';
import { ROOT } from './syntax-tree';
import { COMPILER_OPTIONS, importKey, type TypeLibrary, withoutReferences } from './type-library';

export function isRelative(specifier: string): boolean {
  return /^\.\.?(\/|$)/.test(specifier);
}

/** The one of `paths` that a relative import means. Letter case matters only where it tells two files apart. */
export function resolveRelative(
  importer: string,
  specifier: string,
  paths: readonly string[],
): string | undefined {
  const target = posix.join(posix.dirname(importer), specifier);
  const stem = target.replace(/\.[jt]s$/, '');
  const candidates = [`${stem}.ts`, `${stem}.d.ts`, posix.join(target, 'index.ts'), target];
  const exact = candidates.find((candidate) => paths.includes(candidate));
  if (exact !== undefined) return exact;
  const lowerCase = candidates.map((candidate) => candidate.toLowerCase());
  const alike = paths.filter((path) => lowerCase.includes(path.toLowerCase()));
  return alike.length === 1 ? alike[0] : undefined;
}

function extensionOf(fileName: string): string {
  return /(\.d)?\.[^.]+$/.exec(fileName)?.[0] ?? '';
}

/**
 * A program of these trees and the library, and nothing else. Its host has no way to the disk.
 *
 * @param provided Gives the tree of a file that joins the program only if something imports it.
 */
export function sealedProgram(
  trees: readonly ts.SourceFile[],
  library: TypeLibrary,
  provided: ReadonlyMap<string, () => ts.SourceFile> = new Map(),
): ts.Program {
  const own = new Map(trees.map((tree) => [tree.fileName, withoutReferences(tree)]));
  const paths = [...new Set([...own.keys(), ...provided.keys()])];
  const resolve = (specifier: string, importer: string): string | undefined => {
    if (library.files.has(importer)) return library.imports.get(importKey(importer, specifier));
    if (isRelative(specifier)) return resolveRelative(importer, specifier, paths);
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
    { ...COMPILER_OPTIONS, noLib: true },
    host,
  );
}
