import { SourceMap } from 'node:module';
import ts from 'typescript';

export interface Compiled {
  readonly code: string;
  readonly syntaxError?: { readonly line: number; readonly message: string };
  /** The source line of a position in `code`. All are counted from 1. */
  sourceLine(line: number, column: number): number | undefined;
}

/** Metered code calls this with its line and, in a loop, how often it has gone round. */
export const stepName = '$playmarkStep';

/** Adds the meter's calls, leaving every statement on its line. */
export function withSteps(file: ts.SourceFile): string {
  const pieces: string[] = [];
  let copied = 0;
  const insert = (position: number, text: string): void => {
    pieces.push(file.text.slice(copied, position), text);
    copied = position;
  };
  const step = (node: ts.Node, turns: string): string =>
    `${stepName}(${file.getLineAndCharacterOfPosition(node.getStart()).line + 1},${turns})`;
  const isLoop = (node: ts.Node): boolean =>
    ts.isLabeledStatement(node) ? isLoop(node.statement) : ts.isIterationStatement(node, false);

  const visit = (node: ts.Node): void => {
    const { parent } = node;
    const closers: string[] = [];
    const surround = (before: string, after: string): void => {
      insert(node.getStart(), before);
      closers.unshift(after);
    };
    if (ts.isIterationStatement(parent, false) && parent.statement === node) {
      surround(`{${step(parent, '++$playmarkTurns')};`, '}');
    }
    if (isLoop(node) && !ts.isLabeledStatement(parent)) surround('{let $playmarkTurns=0;', '}');
    if (ts.isFunctionLike(parent) && 'body' in parent && parent.body === node) {
      if (ts.isBlock(node)) insert(node.getStart() + 1, `${step(parent, '0')};`);
      else surround(`(${step(parent, '0')},`, ')');
    }
    ts.forEachChild(node, visit);
    if (closers.length > 0) insert(node.end, closers.join(''));
  };
  ts.forEachChild(file, visit);
  return pieces.join('') + file.text.slice(copied);
}

function transpile(text: string, fileName: string): Compiled {
  const { outputText, sourceMapText, diagnostics } = ts.transpileModule(text, {
    fileName,
    reportDiagnostics: true,
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.CommonJS,
      esModuleInterop: true,
      alwaysStrict: true,
      jsx: ts.JsxEmit.ReactJSX,
      sourceMap: true,
    },
  });
  const error = diagnostics?.find((diagnostic) => diagnostic.file !== undefined);
  return {
    code: outputText.replace(/\/\/# sourceMappingURL=\S*\s*$/, ''),
    syntaxError: error?.file && {
      line: error.file.getLineAndCharacterOfPosition(error.start ?? 0).line + 1,
      message: ts.flattenDiagnosticMessageText(error.messageText, ' '),
    },
    sourceLine(line, column) {
      const entry = new SourceMap(JSON.parse(sourceMapText ?? '')).findEntry(line - 1, column - 1);
      return 'originalLine' in entry ? entry.originalLine + 1 : undefined;
    },
  };
}

const known = new Map<string, Compiled>();

/** Turns TypeScript into metered CommonJS. Types are not checked: a game runs whatever can run. */
export function compile(text: string, file = ''): Compiled {
  const name = /\.[jt]sx$/.test(file) ? 'module.tsx' : 'module.ts';
  let compiled = known.get(name + text);
  if (compiled === undefined) {
    // Steps that are put into broken code could change what is wrong with it.
    compiled = transpile(text, name);
    if (compiled.syntaxError === undefined) {
      compiled = transpile(withSteps(ts.createSourceFile(name, text, ts.ScriptTarget.ES2022, true)), name);
    }
    known.set(name + text, compiled);
  }
  return compiled;
}
