// Puts calls to recorder.js into a file's source. Every line stays where it was.
import ts from 'typescript';
import { isUse, localsAt } from '../shared/edits/names-in-scope';
import { nodesOf } from '../shared/static/syntax-tree';
import { topNames } from './top-names';
import { placeOf } from './work';

const RECORDER = '__playmarkInterview';
/** The globals through which an answer could depend on more than the code. So can `Math.random`. */
const OUTSIDE = ['Date', 'performance', 'process', 'crypto'];
const CHANGING_METHODS = /^(push|pop|shift|unshift|splice|sort|reverse|fill|add|set|delete|clear)$/;

/** What a node writes to, if it is an assignment, a step such as `n++`, or a call such as `list.push(x)`. */
function writtenBy(node: ts.Node): ts.Expression | undefined {
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment
      ? node.left
      : undefined;
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node))
    return /\+\+|--/.test(ts.tokenToString(node.operator) ?? '') ? node.operand : undefined;
  const callee = ts.isCallExpression(node) && node.expression;
  return callee && ts.isPropertyAccessExpression(callee) && CHANGING_METHODS.test(callee.name.text)
    ? callee.expression
    : undefined;
}

/** The local variables and the fields that a loop changes, and that outlive it. */
export function variablesOf(loop: ts.Node): string[] {
  const locals = localsAt(loop).map(({ name }) => name);
  const names = [...nodesOf(loop)].flatMap(
    (node) => /^(this\.#?)?[\p{L}_$][\p{L}\d_$]*/u.exec(writtenBy(node)?.getText() ?? '')?.[0] ?? [],
  );
  // A field could be a getter, which the probe must not run.
  const members = ts.findAncestor(loop, ts.isClassLike)?.members.filter((one) => !ts.isAccessor(one));
  const fields = members?.flatMap((one) => (ts.isConstructorDeclaration(one) ? [...nodesOf(one)] : [one]));
  const isField = (name: string): boolean =>
    fields?.some((one) => `this.${(one as ts.NamedDeclaration).name?.getText()}` === name) ?? false;
  return [...new Set(names)].filter((name) => locals.includes(name) || isField(name));
}

export function isLoop(node: ts.Node): node is ts.IterationStatement {
  return ts.isIterationStatement(node, false);
}

/** Tells apart two loops on one line. */
export function loopKey(loop: ts.Node): string {
  return `${placeOf(loop)}@${loop.getStart()}`;
}

function isStep(node: ts.Node): boolean {
  if (!ts.isStatement(node) || ts.isBlock(node) || ts.isFunctionDeclaration(node)) return false;
  const isDirective = ts.isExpressionStatement(node) && ts.isStringLiteral(node.expression);
  const { parent } = node;
  return (
    !isDirective && !ts.isSourceFile(parent) && !ts.isModuleBlock(parent) && !ts.isLabeledStatement(parent)
  );
}

/** What goes before and after a node, outermost first. */
function* wrappingsOf(node: ts.Node, declared: ReadonlySet<string>): Generator<[string, string]> {
  const { parent } = node;
  const step = (): string => `${RECORDER}.step(${JSON.stringify(placeOf(node))})`;
  if (isLoop(parent) && parent.statement === node)
    yield [`{${RECORDER}.turn(${JSON.stringify(loopKey(parent))});`, '}'];
  if (isStep(node))
    yield ts.isBlock(parent) || ts.isCaseOrDefaultClause(parent) ? [`;${step()};`, ''] : [`{${step()};`, '}'];
  if (ts.isArrowFunction(parent) && parent.body === node && !ts.isBlock(node)) yield [`(${step()}, `, ')'];
  const loop = ts.isLabeledStatement(node) ? node.statement : node;
  if (isLoop(loop) && !ts.isLabeledStatement(parent)) {
    const args = `${JSON.stringify(loopKey(loop))}, () => [${variablesOf(loop).join(', ')}]`;
    yield [`{${RECORDER}.enter(${args});`, `;${RECORDER}.leave(${args});}`];
  }
  const isGlobal =
    ts.isIdentifier(node) && OUTSIDE.includes(node.text) && !declared.has(node.text) && isUse(node);
  if (isGlobal || (ts.isPropertyAccessExpression(node) && node.getText() === 'Math.random'))
    yield [`${RECORDER}.outside.`, ''];
}

/** @param path The file's path, under which its top-level names are handed to the recorder. */
export function withProbes(path: string, tree: ts.SourceFile): string {
  const names = [...nodesOf(tree)].filter(ts.isIdentifier);
  const isDeclared = (name: ts.Identifier): boolean =>
    !isUse(name) && !ts.isPropertyAccessExpression(name.parent);
  const declared = new Set(names.filter(isDeclared).map(({ text }) => text));
  const pieces: string[] = [];
  let copied = 0;
  function insert(offset: number, text: string): void {
    pieces.push(tree.text.slice(copied, offset), text);
    copied = offset;
  }
  function visit(node: ts.Node): void {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    const wrappings = [...wrappingsOf(node, declared)];
    for (const [before] of wrappings) insert(node.getStart(), before);
    node.forEachChild(visit);
    for (const [, after] of wrappings.reverse()) insert(node.end, after);
  }
  tree.forEachChild(visit);
  const entries = topNames(tree).map(({ name, code }) => `[${JSON.stringify(name)}, () => ${code}]`);
  insert(tree.text.length, `\n;${RECORDER}.declare(${JSON.stringify(path)}, [${entries.join(', ')}]);\n`);
  return pieces.join('');
}
