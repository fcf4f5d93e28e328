import ts from 'typescript';
import { isUse } from '../shared/edits/names-in-scope';
import { nodesOf } from '../shared/static/syntax-tree';

const FILLING = /^(push|unshift|splice|add|set|fill)$/;

function isAssigned(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent))
    return [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken].includes(parent.operator);
  if (ts.isArrayLiteralExpression(parent)) return isAssigned(parent);
  if (!ts.isBinaryExpression(parent) || parent.left !== node) return false;
  const { kind } = parent.operatorToken;
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}

function mayBeFilled(use: ts.Node): boolean {
  const { parent } = use;
  if (ts.isPropertyAccessExpression(parent)) return FILLING.test(parent.name.text) || isAssigned(parent);
  return ts.isCallExpression(parent) || isAssigned(use) || isAssigned(parent);
}

function isIdle(declaration: ts.Node, uses: readonly ts.Node[]): boolean {
  if (uses.length === 0) return true;
  if (!ts.isVariableDeclaration(declaration) || !ts.isVariableDeclarationList(declaration.parent))
    return false;
  if (/^(\[\]|new (Set|Map)\(\))$/.test(declaration.initializer?.getText() ?? ''))
    return !uses.some(mayBeFilled);
  const isCounter = /^(-?\d+|true|false|''|""|)$/.test(declaration.initializer?.getText() ?? '');
  const isLoopItem =
    ts.isForOfStatement(declaration.parent.parent) || ts.isForInStatement(declaration.parent.parent);
  return (
    (declaration.parent.flags & ts.NodeFlags.Let) !== 0 && isCounter && !isLoopItem && !uses.some(isAssigned)
  );
}

/**
 * Whether a function has a sign of something left out: a name that is never used, a counter that never changes,
 * a list that is never filled, or a branch or a loop with nothing in it.
 */
export function hasLeftovers(owner: ts.Node): boolean {
  const declarations: [string, ts.Node][] = [];
  const uses = new Map<string, ts.Node[]>();
  for (const node of nodesOf(owner)) {
    const { parent } = node;
    const isBody = ts.isIfStatement(parent) || ts.isIterationStatement(parent, false);
    if (ts.isBlock(node) && node.statements.length === 0 && isBody) return true;
    if (!ts.isIdentifier(node)) continue;
    const declares =
      ts.isVariableDeclaration(parent) || ts.isParameter(parent) || ts.isBindingElement(parent);
    if (isUse(node) || ts.isShorthandPropertyAssignment(parent))
      uses.set(node.text, [...(uses.get(node.text) ?? []), node]);
    else if (
      declares &&
      parent.name === node &&
      !(ts.isVariableStatement(owner) && parent.parent.parent === owner) &&
      !node.text.startsWith('_')
    )
      declarations.push([node.text, parent]);
  }
  return declarations.some(([name, declaration]) => isIdle(declaration, uses.get(name) ?? []));
}
