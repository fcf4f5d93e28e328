import path from 'node:path';
import ts from 'typescript';
import { buildFolder } from '../../../basics/built';
import { Recent } from '../../../basics/recent';

export const COMPILER_OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.CommonJS,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  strict: true,
  noImplicitOverride: true,
  esModuleInterop: true,
  resolveJsonModule: true,
  allowImportingTsExtensions: true,
  noEmit: true,
  types: [],
};

/** Declaration files, parsed and bound once, and shared by every program. */
export interface TypeLibrary {
  readonly files: ReadonlyMap<string, ts.SourceFile>;
  /** The file that an import means, by `importKey`. */
  readonly imports: ReadonlyMap<string, string>;
}

export const NO_LIBRARY: TypeLibrary = { files: new Map(), imports: new Map() };

/** @param importer A library file, or '' for any file of a submission. */
export function importKey(importer: string, specifier: string): string {
  return `${importer}\n${specifier}`;
}

/** Drops a file's `/// <reference>` directives, so that it brings nothing else into a program. */
export function withoutReferences(file: ts.SourceFile): ts.SourceFile {
  return Object.assign(file, {
    referencedFiles: [],
    typeReferenceDirectives: [],
    libReferenceDirectives: [],
    hasNoDefaultLib: false,
  });
}

/** Jest's types name these for its configuration alone, and they are most of the files. */
const NOT_NEEDED = /^(@sinclair\/typebox|yargs|istanbul-.*|chalk)$/;

/** @param globals The packages of @types whose globals are wanted. */
function readLibrary(lib: string[], globals: readonly string[]): TypeLibrary {
  const options = { ...COMPILER_OPTIONS, lib };
  const imports = new Map<string, string>();
  const host = ts.createCompilerHost(options);
  const cache = ts.createModuleResolutionCache(buildFolder, host.getCanonicalFileName, options);
  const resolve = (specifier: string, from: string): ts.ResolvedModuleFull | undefined =>
    ts.resolveModuleName(specifier, from, options, host, cache).resolvedModule;

  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  host.getCurrentDirectory = () => buildFolder;
  host.resolveModuleNameLiterals = (literals, importer) =>
    literals.map(({ text }) => {
      const found = NOT_NEEDED.test(text) ? undefined : resolve(text, importer);
      if (found?.extension.startsWith('.d.') !== true) return { resolvedModule: undefined };
      imports.set(importKey(importer, text), found.resolvedFileName);
      return { resolvedModule: { ...found, packageId: undefined } };
    });

  const typesOf = (name: string): string =>
    path.join(path.dirname(require.resolve(`@types/${name}/package.json`)), 'index.d.ts');
  const jestGlobals = resolve('@jest/globals', __filename)?.resolvedFileName;
  if (jestGlobals === undefined) throw new Error('The package @jest/globals is not installed.');
  imports.set(importKey('', '@jest/globals'), jestGlobals);

  const roots = [...globals.map(typesOf), ...(globals.includes('node') ? [jestGlobals] : [])];
  // With no file of its own, a program has no standard library either.
  if (roots.length === 0) roots.push(path.join(path.dirname(ts.getDefaultLibFilePath(options)), lib[0]));
  const program = ts.createProgram(roots, options, host);
  // Binding now means that a check that is interrupted can never leave a shared file half bound.
  program.getTypeChecker();
  const files = program.getSourceFiles().map((file) => [file.fileName, withoutReferences(file)] as const);
  return { files: new Map(files), imports };
}

const libraries = new Recent<TypeLibrary>(2);

/** The files of the language's types that the compiler would take under a course's tsconfig.json. */
export function libsOf(tsconfig?: ts.CompilerOptions): string[] {
  return tsconfig ? (tsconfig.lib ?? [ts.getDefaultLibFileName(tsconfig)]) : ['lib.es2023.d.ts'];
}

/** The standard, Node and Jest types. They are read from disk once, before any submission is seen. */
export function typeLibrary(lib = libsOf()): TypeLibrary {
  return libraries.get(lib.join(), () => readLibrary(lib, ['node', 'jest']));
}

const smallLibraries = new Recent<TypeLibrary>(2);

/** Only the standard types and, for tests, Jest's globals. They are a quarter of the whole. */
export function smallTypeLibrary(forTests: boolean): TypeLibrary {
  return smallLibraries.get(String(forTests), () => readLibrary(libsOf(), forTests ? ['jest'] : []));
}
