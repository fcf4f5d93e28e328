import path from 'node:path';
import ts from 'typescript';
import type { Files } from '../../../basics/files';
import { Recent } from '../../../basics/recent';
import type { Dialect } from '../compiling/dialect';
import {
  COMPILER_OPTIONS,
  importKey,
  libsOf,
  typeLibrary,
  withoutReferences,
  type TypeLibrary,
} from '../static/type-library';
import { isInstalled } from './find-package';
import { quotedImports } from './quoted-imports';

function readTypes(specifiers: readonly string[], folder: string, standard: TypeLibrary): TypeLibrary {
  const options = { ...COMPILER_OPTIONS, module: ts.ModuleKind.Preserve, noLib: true };
  const imports = new Map(standard.imports);
  const host = ts.createCompilerHost(options);
  const cache = ts.createModuleResolutionCache(folder, host.getCanonicalFileName, options);
  const { getSourceFile } = host;

  /** A package with no types is noted too, so that the error is the compiler's usual one. */
  function resolve(specifier: string, importer: string, from = importer): ts.ResolvedModuleFull | undefined {
    const found = ts.resolveModuleName(specifier, from, options, host, cache).resolvedModule;
    if (found !== undefined) imports.set(importKey(importer, specifier), found.resolvedFileName);
    return found?.extension.startsWith('.d.') ? { ...found, packageId: undefined } : undefined;
  }

  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  host.resolveModuleNameLiterals = (literals, importer) =>
    literals.map(({ text }) => ({ resolvedModule: resolve(text, importer) }));
  host.getSourceFile = (...args) => {
    const file = getSourceFile(...args);
    // Node's types and the language's are there already, and a second copy would clash with them.
    return file && Object.assign(file, { typeReferenceDirectives: [], libReferenceDirectives: [] });
  };
  const roots = specifiers.flatMap(
    (one) => resolve(one, '', path.join(folder, 'index.ts'))?.resolvedFileName ?? [],
  );
  const program = ts.createProgram(roots, options, host);
  // Binding now means that a check that is interrupted can never leave a shared file half bound.
  program.getTypeChecker();
  const files = program.getSourceFiles().map((file) => [file.fileName, withoutReferences(file)] as const);
  return { files: new Map([...standard.files, ...files]), imports };
}

const libraries = new Recent<TypeLibrary>(4);

/** The standard types, and those of the course's packages that these files import. */
export function typesFor(files: Files, { packageFolder, tsconfig }: Dialect): TypeLibrary {
  const [folder, lib] = [packageFolder?.(), libsOf(tsconfig)];
  if (folder === undefined) return typeLibrary(lib);
  const wanted = quotedImports(files).filter(
    (one) => one !== '@jest/globals' && (isInstalled(one, folder) || isInstalled(`@types/${one}`, folder)),
  );
  if (wanted.length === 0) return typeLibrary(lib);
  return libraries.get(JSON.stringify([folder, wanted, lib]), () =>
    readTypes(wanted, folder, typeLibrary(lib)),
  );
}
