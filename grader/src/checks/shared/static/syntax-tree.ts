import ts from 'typescript';
import { type Limited, withinLimits } from '../cpu-limit';
import type { Finding } from '../../evidence';
import { COMPILER_OPTIONS } from './type-library';

/** Where a submission's files seem to the compiler to be. No such folder is ever read. */
export const ROOT = '/submission/';

/** Far short of where the tools run out of stack, which varies with how warm they are. */
export const DEEPEST_NESTING = 400;

/** As a handout's `moduleDetection` has it: each file has names of its own, even if it exports nothing. */
const setExternalModuleIndicator = (
  ts as unknown as {
    getSetExternalModuleIndicator(options: ts.CompilerOptions): (file: ts.SourceFile) => void;
  }
).getSetExternalModuleIndicator(COMPILER_OPTIONS);

export function parse(path: string, text: string): ts.SourceFile {
  return ts.createSourceFile(
    ROOT + path,
    text,
    {
      languageVersion: ts.ScriptTarget.ES2022,
      jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
      setExternalModuleIndicator,
    },
    true,
  );
}

export function pathOf(file: ts.SourceFile): string {
  return file.fileName.slice(ROOT.length);
}

export function syntaxErrors(file: ts.SourceFile): readonly ts.DiagnosticWithLocation[] {
  // The public way to ask needs a whole program.
  return (file as unknown as { parseDiagnostics: ts.DiagnosticWithLocation[] }).parseDiagnostics;
}

/** Every node under `root`, in the order of the text, without recursion. */
export function* nodesOf(root: ts.Node): Generator<ts.Node> {
  const waiting = [root];
  for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
    yield node;
    const children: ts.Node[] = [];
    ts.forEachChild(node, (child) => void children.push(child));
    for (const child of children.reverse()) waiting.push(child);
  }
}

function nestsDeeperThan(node: ts.Node, levels: number): boolean {
  return levels === 0 || ts.forEachChild(node, (child) => nestsDeeperThan(child, levels - 1)) === true;
}

/** Parses, and counts a tree that nests too deep as if it had overflowed the stack. */
export function parseShallow(path: string, text: string): ts.SourceFile {
  const file = parse(path, text);
  if (nestsDeeperThan(file, DEEPEST_NESTING)) throw new RangeError('Maximum call stack size exceeded');
  return file;
}

export function findingAt(file: ts.SourceFile, position: number, rule: string, message: string): Finding {
  const { line, character } = file.getLineAndCharacterOfPosition(position);
  return { file: pathOf(file), line: line + 1, column: character + 1, rule, message };
}

/** TypeScript's parser and binder keep state between files, and clear it only when they reach an end. */
function resetCompiler(): void {
  const file = parse('reset.ts', 'export {};');
  (ts as unknown as { bindSourceFile(file: ts.SourceFile, options: object): void }).bindSourceFile(file, {});
}

/** `withinLimits` for work that uses TypeScript. */
export function readWithinLimits<T>(work: () => T, cpuSeconds?: number): Limited<T> {
  return withinLimits(work, cpuSeconds, resetCompiler);
}
