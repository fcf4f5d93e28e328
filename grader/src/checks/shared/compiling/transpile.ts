import { compileFunction } from 'node:vm';
import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import ts from 'typescript';
import { isDeclarationFile, isJavaScript } from '../../../course/file-roles';
import { MODULE_SCOPE } from '../../../runtimes/subject/bridge';
import { asyncPrefix, AWAITS_MARK } from '../../../runtimes/top-level-await';
import { COMPILER_OPTIONS } from '../static/type-library';
import type { Dialect } from './dialect';
import { awaitsAtTop, importMetaAsCommonJs, importsFirst, withoutClashes } from './es-modules';
import { undeclaredWritesAsGlobals } from './undeclared-writes';

export interface CommonJs {
  readonly code: string;
  /** The source line that a place in `code` came from. Lines count from 1 and columns from 0. */
  sourceLine(line: number, column: number): number | undefined;
}

export interface Rejection {
  readonly line: number;
  readonly message: string;
}

const ES_MODULE_MARK = 'Object.defineProperty(exports, "__esModule", { value: true });';

const MODULE_PLUMBING = [
  /^"use strict";$/,
  /^var __\w+ = \(this && this\.__\w+\) \|\|/,
  /^Object\.defineProperty\(exports, /,
  /^(exports(\.[^\s=]+|\[".*?"\]) = )+void 0;$/,
  /^exports\.(?:([^\s=]+) = \1|default = [^\s(){}[\]"'`.]+);$/,
  /^(const|var) \S+ = (__import\w+\()?require\("[^"]*"\)\)?;$/,
  /^(__exportStar\(|exports\.\S+ = __importStar\(|require\(")/,
];

/** Whether a top-level statement of compiled code is one that the compiler writes for an import or an export. */
export function isModulePlumbing(statement: string): boolean {
  return MODULE_PLUMBING.some((pattern) => pattern.test(statement));
}

/** Why V8 would not load this as the body of a module, and where. None of it is run. */
function earlyError(code: string): (Rejection & { column: number }) | undefined {
  try {
    const prefix = asyncPrefix(code);
    const body = prefix ? `${prefix}function body(${MODULE_SCOPE.join()}) {\n${code}\n}` : code;
    compileFunction(body, [...MODULE_SCOPE], { filename: 'compiled', lineOffset: prefix ? -1 : 0 });
    return undefined;
  } catch (error) {
    const { name, message, stack = '' } = error as Error;
    if (name !== 'SyntaxError') throw error;
    const [, line = '1', indent = ''] = /^compiled:(\d+)\n.*\n(?:([ \t]*)\^)?/.exec(stack) ?? [];
    return { line: Number(line), column: indent.length, message };
  }
}

/** A real `import()` would be answered by Node, outside the context. No code parses with `export()` in its place. */
function realImport(code: string): ReturnType<typeof earlyError> {
  const found = code.includes('import') ? earlyError(code.replace(/\bimport\b/g, 'export')) : undefined;
  return found && { ...found, message: 'import() cannot be used here. Use require().' };
}

function transformersFor(path: string, { shape }: Dialect): ts.TransformerFactory<ts.SourceFile>[] {
  const isForJest = shape.runner === 'jest';
  return [
    ...(isForJest ? [undeclaredWritesAsGlobals] : []),
    ...(shape.adopted ? [importMetaAsCommonJs] : []),
    // ts-jest leaves imports where they are.
    ...(isForJest && !isJavaScript(path) ? [] : [importsFirst]),
  ];
}

/** Whether this is CommonJS that does not ask for strict mode, which the compiler would give it all the same. */
function isSloppy(path: string, text: string): boolean {
  if (!isJavaScript(path) || path.endsWith('.mjs')) return false;
  const tree = ts.createSourceFile('file.jsx', text, ts.ScriptTarget.Latest);
  return !ts.isExternalModule(tree) && !/^['"]use strict['"]/.test(tree.statements[0]?.getText(tree) ?? '');
}

function throughCompiler(path: string, text: string, dialect: Dialect): CommonJs | Rejection {
  let awaits = false;
  const noteAwaits: ts.TransformerFactory<ts.SourceFile> = () => (file) => {
    awaits = dialect.shape.adopted && /\b(await|async)\b/.test(text) && awaitsAtTop(file);
    return file;
  };
  const { outputText, sourceMapText, diagnostics } = ts.transpileModule(text, {
    // The compiler would keep the imports of an .mts or .mjs file.
    fileName: path.replace(/\.[cm]([jt]s)$/, '.$1'),
    reportDiagnostics: true,
    transformers: { before: [noteAwaits, ...transformersFor(path, dialect)] },
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    compilerOptions: { ...COMPILER_OPTIONS, ...dialect.emit, sourceMap: true, removeComments: true },
  });
  const error = diagnostics?.find(({ file }) => file !== undefined);
  if (error?.file) {
    const line = error.file.getLineAndCharacterOfPosition(error.start ?? 0).line + 1;
    return { line, message: ts.flattenDiagnosticMessageText(error.messageText, ' ') };
  }
  let code = outputText.replace(/^#!/, '//').replace(/\/\/# sourceMappingURL=\S*$/, '');
  if (isSloppy(path, text)) code = code.replace(/^"use strict";$/m, '').replace(ES_MODULE_MARK, '');
  if (dialect.shape.adopted) code = withoutClashes(code);
  if (awaits) code += AWAITS_MARK;
  let traced: TraceMap | undefined;
  const map = (): TraceMap => (traced ??= new TraceMap(sourceMapText as string));
  const sourceLine = (line: number, column: number): number | undefined =>
    line >= 1 && column >= 0 ? (originalPositionFor(map(), { line, column }).line ?? undefined) : undefined;

  const early = earlyError(code) ?? realImport(code);
  if (early === undefined) return { code, sourceLine };
  const firstOnLine = originalPositionFor(map(), { line: early.line, column: 0, bias: LEAST_UPPER_BOUND });
  return { line: sourceLine(early.line, early.column) ?? firstOnLine.line ?? 1, message: early.message };
}

function fromJavaScript(text: string): CommonJs | Rejection {
  // Only compiled code may carry the mark: here it would let `}` end the module's body.
  const code = text.replace(/^#!/, '//').replaceAll(AWAITS_MARK, AWAITS_MARK.toUpperCase());
  const lines = code.split('\n').length;
  const sourceLine = (line: number): number | undefined => (line >= 1 && line <= lines ? line : undefined);
  return earlyError(code) ?? realImport(code) ?? { code, sourceLine };
}

function fromJson(text: string): CommonJs | Rejection {
  try {
    JSON.parse(text);
  } catch (error) {
    const position = Number(/at position (\d+)/.exec((error as Error).message)?.[1] ?? 0);
    return { line: text.slice(0, position).split('\n').length, message: 'This is not valid JSON.' };
  }
  return { code: `module.exports = JSON.parse(${JSON.stringify(text)});`, sourceLine: () => undefined };
}

/**
 * One file as its project's runner runs it: TypeScript by the call that ts-jest makes, and CommonJS as it stands.
 * It gives the first fault instead if the parser or V8 rejects the file.
 */
export function transpile(path: string, text: string, dialect: Dialect): CommonJs | Rejection {
  if (path.endsWith('.json')) return fromJson(text);
  // A file of declarations has no code, and the compiler refuses to be asked for it.
  if (isDeclarationFile(path)) return { code: '', sourceLine: () => undefined };
  if (!isJavaScript(path) || path.endsWith('.mjs')) return throughCompiler(path, text, dialect);
  const asItStands = fromJavaScript(text);
  // The kit's Jest does not compile JavaScript. Another project's may be an ES module, or hold JSX.
  return 'code' in asItStands || !dialect.shape.adopted ? asItStands : throughCompiler(path, text, dialect);
}
