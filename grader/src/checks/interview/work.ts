import ts from 'typescript';
import type { Files } from '../../basics/files';
import type { Materials } from '../../course/assignment';
import { isCode, isDeclarationFile } from '../../course/file-roles';
import type { CompiledProject } from '../shared/compiling/compiled-project';
import { withPlainLineEnds, withPlainSpaces } from '../shared/compiling/outline';
import { rescue } from '../shared/compiling/rescue';
import { nodesOf, parseShallow, pathOf } from '../shared/static/syntax-tree';
import { sourceProject } from '../tests/check-tests';

export type FunctionWithBody = ts.FunctionLikeDeclaration & { readonly body: ts.Node };

export function hasBody(node: ts.Node): node is FunctionWithBody {
  return ts.isFunctionLike(node) && (node as ts.FunctionLikeDeclaration).body !== undefined;
}

export function lineOf(node: ts.Node, offset = node.getStart()): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(offset).line + 1;
}

/** Names the line on which a node starts, such as `src/tree.ts:12`. */
export function placeOf(node: ts.Node): string {
  return `${pathOf(node.getSourceFile())}:${lineOf(node)}`;
}

/** The function or method that holds a node, and is itself in no other. */
export function outermostFunction(node: ts.Node): FunctionWithBody | undefined {
  const above = node.parent && outermostFunction(node.parent);
  return above ?? (hasBody(node) ? node : undefined);
}

const printer = ts.createPrinter({ removeComments: true });

/** Code less all that a formatter or a comment could change. */
function bare(node: ts.Node): string {
  return printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/[\s;,'"`(){}]/g, '');
}

function isOnlyAThrow({ body }: FunctionWithBody): boolean {
  return ts.isBlock(body) && body.statements.length === 1 && ts.isThrowStatement(body.statements[0]);
}

/** A submission laid over the starter, and which parts of it the student wrote. */
export class Work {
  readonly project: CompiledProject;
  /** Each file of the program that can run, with what did not parse replaced as it is for the hidden tests. */
  readonly trees = new Map<string, ts.SourceFile>();
  /** The code that students were given, with the public tests. */
  readonly given: readonly ts.SourceFile[];
  /** The outermost functions that are neither provided nor stubs. */
  readonly ownFunctions = new Set<FunctionWithBody>();
  /** Their statements that the starter does not have, by `placeOf`. */
  readonly ownStatements = new Map<string, ts.Node>();

  /** It reads a student's text, so call it through `readWithinLimits`. */
  constructor(materials: Materials, handedIn: Files) {
    this.project = sourceProject(materials, handedIn);
    const { dialect } = this.project;
    const isRun = (path: string): boolean => isCode(path) && !isDeclarationFile(path);
    for (const { name: path } of this.project.programScripts()) {
      if (!this.project.paths.includes(path) || !isRun(path)) continue;
      const written = withPlainLineEnds(this.project.textOf(path));
      const { syntax } = this.project.compiled(path);
      const isRescued = syntax.some(({ rescued }) => rescued !== undefined);
      const mended = isRescued ? rescue(path, withPlainSpaces(written), dialect)?.text : undefined;
      const text = syntax.length === 0 ? written : mended;
      if (text !== undefined) this.trees.set(path, parseShallow(path, text));
    }
    this.given = Object.keys(materials.starter)
      .filter(isRun)
      .sort()
      .map((path) => parseShallow(path, materials.starter[path]));
    const provided = this.given.filter((tree) => !dialect.roles.isForTests(pathOf(tree)));
    const givenText = provided.map(bare).join('\n');
    for (const [path, tree] of this.trees)
      if (Object.hasOwn(handedIn, path) && dialect.roles.isSource(path)) this.addOwn(tree, givenText);
  }

  isOwn(node: ts.Node): boolean {
    return this.ownStatements.get(placeOf(node))?.getStart() === node.getStart();
  }

  private addOwn(tree: ts.SourceFile, givenText: string): void {
    const isNew = (node: ts.Node): boolean => !givenText.includes(bare(node));
    for (const node of nodesOf(tree)) {
      if (!hasBody(node) || outermostFunction(node) !== node || isOnlyAThrow(node) || !isNew(node.body))
        continue;
      this.ownFunctions.add(node);
      for (const part of nodesOf(node.body)) {
        const isStep = !ts.isBlock(part) && (ts.isStatement(part) || part === node.body);
        if (isStep && !this.ownStatements.has(placeOf(part)) && isNew(part))
          this.ownStatements.set(placeOf(part), part);
      }
    }
  }
}
