import ts from 'typescript';
import { changedArgument, isKept } from './argument-slips';
import { calledName, declaredName, isRoutine, usesOf, within, type Code } from './code';
import { RETURN_FINDERS } from './return-slips';
import type { Slip } from './slip';
import type { Finder, Found } from './found';

const GIVE_A_NEW_VALUE =
  /^(trim|to(Lower|Upper)Case|slice|concat|replace(All)?|substring|toSorted|toReversed)$/;
const COMPARISON = /^[=!]==?$/;

function operatorOf(node: ts.Node): string {
  return ts.isBinaryExpression(node) ? node.operatorToken.getText() : '';
}

const sharedRows: Finder = (node) => {
  if (!ts.isCallExpression(node) || calledName(node) !== 'fill' || node.arguments.length !== 1)
    return undefined;
  const [filling] = node.arguments;
  const scope = ts.findAncestor(node, isRoutine) ?? node.getSourceFile();
  const declaration = usesOf(filling.getText(), scope)[0]?.parent;
  const value = declaration && ts.isVariableDeclaration(declaration) ? declaration.initializer : filling;
  const isList = /^(\[|(new )?Array\b)/.test(value?.getText() ?? '');
  return isList && !ts.isPropertyAccessExpression(node.parent) ? { kind: 'shared-rows', node } : undefined;
};

const ownRandom: Finder = (node) => {
  if (!ts.isCallExpression(node) || node.expression.getText() !== 'Math.random') return undefined;
  const isGiven = (outer: ts.Node): boolean =>
    isRoutine(outer) && outer.parameters.some((parameter) => declaredName(parameter) === 'random');
  return ts.findAncestor(node, isGiven) && { kind: 'own-random', node };
};

const keptArgument: Finder = (node) =>
  isRoutine(node) && node.parameters.some(isKept)
    ? changedArgument(node, node.parameters.filter(isKept))
    : undefined;

const forgottenAwait: Finder = (node, code) => {
  const name = calledName(node);
  if (name === undefined || !code.givesPromise(name)) return undefined;
  const isUsedAsValue = ({ parent }: ts.Node): boolean =>
    ts.isPropertyAccessExpression(parent)
      ? !['then', 'catch', 'finally'].includes(parent.name.text)
      : /^([=!]==?|[<>]=?|[-+*/]|\+=)$/.test(operatorOf(parent)) ||
        ts.isIfStatement(parent) ||
        ts.isTemplateSpan(parent) ||
        ts.isPrefixUnaryExpression(parent);
  const kept = ts.isVariableDeclaration(node.parent) ? declaredName(node.parent) : undefined;
  const uses = kept ? usesOf(kept, ts.findAncestor(node, ts.isBlock) ?? node) : [node];
  return uses.some(isUsedAsValue) ? { kind: 'forgotten-await', node, name } : undefined;
};

const wrongCondition: Finder = (node) => {
  if (!ts.isBinaryExpression(node)) return undefined;
  const { left, right, parent } = node;
  const operator = operatorOf(node);
  if (operator === '=' && ts.isIfStatement(parent)) return { kind: 'assignment-in-condition', node };
  if (operator === '||' && COMPARISON.test(operatorOf(left)) && ts.isLiteralExpression(right) && right.text)
    return right.text === '0' ? undefined : { kind: 'always-true-or', node };
  const isLiteral = ts.isArrayLiteralExpression(right) || ts.isObjectLiteralExpression(right);
  return COMPARISON.test(operator) && isLiteral ? { kind: 'compared-with-literal', node } : undefined;
};

const straySemicolon: Finder = (node) => {
  const { parent } = node;
  if (!ts.isEmptyStatement(node) || !(ts.isIfStatement(parent) || ts.isIterationStatement(parent, false)))
    return undefined;
  const blockFollows = /^\s*\{/.test(node.getSourceFile().text.slice(node.end, node.end + 80));
  return blockFollows
    ? { kind: 'stray-semicolon', node, name: parent.getFirstToken()?.getText() }
    : undefined;
};

const lostResult: Finder = (node, code) => {
  if (!ts.isPropertyAccessExpression(node) || !GIVE_A_NEW_VALUE.test(node.name.text)) return undefined;
  const name = node.name.text;
  if (code.named(name).length > 0) return undefined;
  if (ts.isCallExpression(node.parent) && node.parent.expression === node) {
    const isLost = ts.isExpressionStatement(node.parent.parent) && !node.parent.arguments.some(isRoutine);
    return isLost ? { kind: 'unused-result', node: node.name, name } : undefined;
  }
  const isBare = name.endsWith('Case') || (name === 'trim' && ts.isVariableDeclaration(node.parent));
  return isBare ? { kind: 'not-called', node: node.name, name } : undefined;
};

const wrongRange: Finder = (node) => {
  if (ts.isForInStatement(node) && ts.isVariableDeclarationList(node.initializer)) {
    const name = declaredName(node.initializer.declarations[0]) ?? '';
    const uses = usesOf(name, node.statement);
    const isIndex = ({ parent }: ts.Node): boolean =>
      ts.isElementAccessExpression(parent) || /^(Number|parseInt)$/.test(calledName(parent) ?? '');
    const scope = ts.findAncestor(node, isRoutine);
    const list = scope?.parameters.find((parameter) => declaredName(parameter) === node.expression.getText());
    const isList = /^string$|\[\]$/.test(list?.type?.getText() ?? '');
    return isList && uses.length > 0 && !uses.some(isIndex) ? { kind: 'in-for-of', node, name } : undefined;
  }
  if (!ts.isForStatement(node)) return undefined;
  const [, index, name] = /^(\w+) *<= *([\w.[\]]+)\.length$/.exec(node.condition?.getText() ?? '') ?? [];
  const body = node.statement.getText();
  const readsPast = name && body.includes(`${name}[${index}]`) && !body.includes(`${name}.length`);
  return readsPast ? { kind: 'past-the-end', node, name } : undefined;
};

const FINDERS: readonly Finder[] = [
  ...RETURN_FINDERS,
  sharedRows,
  ownRandom,
  keptArgument,
  forgottenAwait,
  wrongCondition,
  straySemicolon,
  lostResult,
  wrongRange,
];

export function suspectOf(code: Code, { node, ...found }: Found): Slip {
  return { ...found, at: code.quoteNode(node), isSuspect: true };
}

const known = new WeakMap<ts.Node, Slip[]>();

/** Lines of a declaration or a file that are nearly always mistakes, whatever the tests say. */
export function suspectsIn(code: Code, root: ts.Node): Slip[] {
  let slips = known.get(root);
  if (slips === undefined) {
    const nodes = within(root);
    const found = FINDERS.flatMap((finder) => nodes.flatMap((node) => finder(node, code) ?? []));
    slips = found.map((each) => suspectOf(code, each));
    known.set(root, slips);
  }
  return slips;
}
