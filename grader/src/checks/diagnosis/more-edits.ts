// Edits that often mend a slip, but would seldom make a believable one, so `smallEdits` leaves them out.
import ts from 'typescript';
import { isUse, localsAt } from '../shared/edits/names-in-scope';
import { nodesOf } from '../shared/static/syntax-tree';
import type { Edit } from './probes';

const OTHER_OPERATORS: Readonly<Record<string, readonly string[]>> = {
  '/': ['%'],
  '+': ['*'],
  '=': ['+=', '-='],
};
const MOST_OTHER_NAMES = 4;
const MOST_ACCESSES = 500;

function isCalled(node: ts.Node): boolean {
  return ts.isCallExpression(node.parent) && node.parent.expression === node;
}

/** The other members of the same object that the file uses, the nearest first. */
function siblingsOf(
  node: ts.PropertyAccessExpression,
  all: readonly ts.PropertyAccessExpression[],
): string[] {
  const holder = node.expression.getText();
  const names = all
    .filter((other) => isCalled(other) === isCalled(node) && other.expression.getText() === holder)
    .sort((a, b) => Math.abs(a.pos - node.pos) - Math.abs(b.pos - node.pos))
    .map(({ name }) => name.text);
  return [...new Set(names)].filter((name) => name !== node.name.text);
}

function isOperandOfLogic({ parent }: ts.Node): boolean {
  return ts.isBinaryExpression(parent) && ['&&', '||'].includes(parent.operatorToken.getText());
}

export function moreEdits(root: ts.Node): Edit[] {
  const accesses = [...nodesOf(root.getSourceFile())]
    .filter(ts.isPropertyAccessExpression)
    .slice(0, MOST_ACCESSES);
  const edits: Edit[] = [];
  const add = (node: ts.Node, others: readonly string[]): void => {
    for (const after of others.slice(0, MOST_OTHER_NAMES))
      edits.push({ start: node.getStart(), before: node.getText(), after });
  };
  for (const node of nodesOf(root)) {
    const isArithmetic =
      ts.isBinaryExpression(node) && !(ts.isExpressionStatement(node.parent) && node.parent === root);
    if (isArithmetic) add(node.operatorToken, OTHER_OPERATORS[node.operatorToken.getText()] ?? []);
    if (ts.isPropertyAccessExpression(node) && node.expression.getText() !== 'exports')
      add(node.name, siblingsOf(node, accesses).slice(0, 2));
    const isTest = ts.isCallExpression(node) || ts.isIdentifier(node) || ts.isPropertyAccessExpression(node);
    if (isTest && isOperandOfLogic(node)) add(node, [`!${node.getText()}`]);
    const locals = ts.isIdentifier(node) && isUse(node) ? localsAt(node).map(({ name }) => name) : [];
    if (locals.length > 3 && locals.includes(node.getText()))
      add(node, locals.filter((name) => name !== node.getText()).slice(2));
  }
  return edits;
}
