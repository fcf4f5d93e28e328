import ts from 'typescript';
import type { QuotedLine } from './slip';

export type Routine = ts.FunctionLikeDeclaration & { readonly body: ts.Node };

const LONGEST_QUOTE = 160;

/** A node and all that is in it, in reading order. `enters` can keep the search out of some nodes. */
export function within(root: ts.Node, enters: (node: ts.Node) => boolean = () => true): ts.Node[] {
  const found: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    found.push(node);
    if (node === root || enters(node)) node.forEachChild(visit);
  };
  visit(root);
  return found;
}

export function isRoutine(node: ts.Node): node is Routine {
  return ts.isFunctionLike(node) && 'body' in node && node.body !== undefined;
}

/** What is in a node, less the insides of the functions that it holds. */
export function ownNodes(root: ts.Node): ts.Node[] {
  return within(root, (node) => !isRoutine(node));
}

export function declaredName(node: ts.Node): string | undefined {
  const name = ts.getNameOfDeclaration(node as ts.Declaration);
  return name && ts.isMemberName(name) ? name.text : undefined;
}

/** `f` for `f()` and for `a.f()`. */
export function calledName(node: ts.Node): string | undefined {
  if (!ts.isCallExpression(node)) return undefined;
  const callee = ts.isPropertyAccessExpression(node.expression) ? node.expression.name : node.expression;
  return ts.isMemberName(callee) ? callee.text : undefined;
}

function isAssignment(node: ts.Node): node is ts.BinaryExpression {
  if (!ts.isBinaryExpression(node)) return false;
  const { kind } = node.operatorToken;
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}

/** What an assignment, a `++` or a `--` writes to. */
export function writtenBy(node: ts.Node): ts.Expression | undefined {
  if (isAssignment(node)) return node.left;
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return undefined;
  const steps = [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken];
  return steps.includes(node.operator) ? node.operand : undefined;
}

export function usesOf(name: string, root: ts.Node): ts.Identifier[] {
  return within(root)
    .filter(ts.isIdentifier)
    .filter(({ text }) => text === name);
}

export function lineOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}

/** A student's source files, parsed, with no types. Names are matched as they are spelt. */
export class Code {
  readonly trees: readonly ts.SourceFile[];
  private readonly byName = new Map<string, ts.Node[]>();

  /** @param isGivenName Whether the course itself uses a name, so that it is safe to show. */
  constructor(
    files: Readonly<Record<string, string>>,
    readonly isGivenName: (name: string) => boolean = () => true,
  ) {
    this.trees = Object.entries(files).map(([file, text]) =>
      ts.createSourceFile(file, text.replace(/\r\n?/g, '\n'), ts.ScriptTarget.Latest, true),
    );
    for (const node of this.trees.flatMap((tree) => within(tree))) {
      const name = ts.isFunctionLike(node) || ts.isClassLike(node) ? declaredName(node) : undefined;
      if (name === undefined) continue;
      if (!this.byName.has(name)) this.byName.set(name, []);
      this.byName.get(name)?.push(node);
    }
  }

  tree(file: string | undefined): ts.SourceFile | undefined {
    return this.trees.find(({ fileName }) => fileName === file);
  }

  /** The functions, methods and classes of that name. */
  named(name: string | undefined): readonly ts.Node[] {
    return this.byName.get(name ?? '') ?? [];
  }

  givesPromise(name: string): boolean {
    const isAsync = (node: ts.Node): boolean =>
      ts.isFunctionLike(node) &&
      (/^Promise</.test(node.type?.getText() ?? '') ||
        (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Async) !== 0);
    return this.named(name).length > 0 && this.named(name).every(isAsync);
  }

  /** These declarations and all that they mention, nearest first. */
  reachedFrom(starts: readonly ts.Node[]): ts.Node[] {
    const reached = new Set(starts);
    const mentioned = new Set<string>();
    for (const declaration of reached) {
      for (const { text } of within(declaration).filter(ts.isMemberName)) {
        if (!mentioned.has(text)) this.named(text).forEach((node) => reached.add(node));
        mentioned.add(text);
      }
    }
    return [...reached];
  }

  /** The nodes that start on a line. */
  nodesAt(at: Pick<QuotedLine, 'file' | 'line'> | undefined): ts.Node[] {
    const tree = this.tree(at?.file);
    if (tree === undefined || at === undefined) return [];
    const [start, end = Infinity] = tree.getLineStarts().slice(at.line - 1, at.line + 1);
    return within(tree, (node) => node.end > start && node.pos < end).filter(
      (node) => node.getStart() >= start && node.getStart() < end,
    );
  }

  quote(at: Pick<QuotedLine, 'file' | 'line'> | undefined): QuotedLine | undefined {
    const text = at && this.tree(at.file)?.text.split('\n')[at.line - 1];
    if (at === undefined || text === undefined) return undefined;
    return { file: at.file, line: at.line, text: text.trim().slice(0, LONGEST_QUOTE) };
  }

  quoteNode(node: ts.Node): QuotedLine | undefined {
    return this.quote({ file: node.getSourceFile().fileName, line: lineOf(node) });
  }
}
