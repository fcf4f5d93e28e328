// What code does with a variable or a field.
import ts from 'typescript';

const FILLING = /^(push|unshift|splice|add|set|fill)$/;

export const EMPTY_LIST = /^(\[\]|new (Set|Map)\(\))$/;
export const PLAIN_VALUE = /^(-?\d+|true|false|''|""|)$/;

export function isAssigned(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent))
    return [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken].includes(parent.operator);
  if (ts.isArrayLiteralExpression(parent)) return isAssigned(parent);
  if (!ts.isBinaryExpression(parent) || parent.left !== node) return false;
  const { kind } = parent.operatorToken;
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}

export function mayBeFilled(use: ts.Node): boolean {
  const { parent } = use;
  if (ts.isPropertyAccessExpression(parent)) return FILLING.test(parent.name.text) || isAssigned(parent);
  return ts.isCallExpression(parent) || isAssigned(use) || isAssigned(parent);
}

/** Whether this name, of a variable or a field, is being given a value or a new item. */
export function isChanged(name: ts.MemberName): boolean {
  const { parent } = name;
  if (ts.isVariableDeclaration(parent) || ts.isBindingElement(parent)) return parent.name === name;
  const use = ts.isPropertyAccessExpression(parent) && parent.name === name ? parent : name;
  const isFilled = ts.isPropertyAccessExpression(use.parent) && FILLING.test(use.parent.name.text);
  return isFilled || isAssigned(use) || (ts.isElementAccessExpression(use.parent) && isAssigned(use.parent));
}

/** As in `a < a`, `f(a, a)` or `{ a: 1, a: 2 }`, which is seldom meant. */
export function repeatsAName(node: ts.Node): boolean {
  const isCall = ts.isCallExpression(node) || ts.isNewExpression(node);
  const isOperation = ts.isBinaryExpression(node) && node.operatorToken.kind !== ts.SyntaxKind.AsteriskToken;
  const parts: readonly ts.Node[] = isCall
    ? (node.arguments ?? [])
    : isOperation
      ? [node.left, node.right]
      : [];
  const keys = ts.isObjectLiteralExpression(node)
    ? node.properties.filter(ts.isPropertyAssignment).map(({ name }) => name)
    : [];
  const names = [...parts.filter(ts.isIdentifier), ...keys].map((name) => name.getText());
  return new Set(names).size < names.length;
}
