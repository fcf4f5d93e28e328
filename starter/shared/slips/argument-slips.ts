import ts from 'typescript';
import { calledName, declaredName, usesOf, within, writtenBy, type Routine } from './code';
import type { Found } from './found';

const CHANGE_A_LIST = ['push', 'pop', 'shift', 'unshift', 'splice', 'sort', 'reverse', 'fill'];

/** For `board[row][column]`, the name `board` and a depth of 2. */
function pathOf(node: ts.Node, depth = 0): { name: string; depth: number } | undefined {
  if (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node))
    return pathOf(node.expression, depth + 1);
  if (ts.isParenthesizedExpression(node) || ts.isAsExpression(node) || ts.isNonNullExpression(node))
    return pathOf(node.expression, depth);
  return ts.isIdentifier(node) ? { name: node.text, depth } : undefined;
}

/** What `[...x]`, `{ ...x }` or `x.slice()` copies. */
function copiedBy(node: ts.Expression): string | undefined {
  return /^(?:[[{] *\.\.\.(\w+) *[\]}]|(\w+)\.slice\(\)|Array\.from\((\w+)\))$/
    .exec(node.getText())
    ?.slice(1)
    .join('');
}

/** Whether its type or the function's comment says that a parameter must be left alone. */
export function isKept(parameter: ts.ParameterDeclaration): boolean {
  const comments = ts
    .getJSDocParameterTags(parameter)
    .map(({ comment }) => ts.getTextOfJSDocComment(comment));
  return /^readonly/i.test(parameter.type?.getText() ?? '') || /must not be changed/.test(comments.join());
}

/** The first line that changes one of these parameters: directly, by another name, or through a shallow copy. */
export function changedArgument(
  routine: Routine,
  parameters: readonly ts.ParameterDeclaration[],
): Found | undefined {
  const nodes = within(routine.body);
  const isReplaced = (name: string): boolean =>
    usesOf(name, routine.body).some((use) => writtenBy(use.parent) === use);
  const routes = new Map<string, { name: string; isCopy: boolean }>();
  for (const name of parameters.flatMap((parameter) => declaredName(parameter) ?? []))
    routes.set(name, { name, isCopy: false });
  for (const { name, initializer } of nodes.filter(ts.isVariableDeclaration)) {
    const copied = initializer && copiedBy(initializer);
    const route = initializer && routes.get(copied ?? pathOf(initializer)?.name ?? '');
    if (route && !route.isCopy)
      routes.set(name.getText(), { name: route.name, isCopy: copied !== undefined });
    else routes.delete(name.getText());
  }
  // Code that replaces a part of its copy may well have copied that part.
  const deepened = new Set<string>();
  for (const node of nodes) {
    const isListCall = ts.isCallExpression(node) && CHANGE_A_LIST.includes(calledName(node) ?? '');
    const target = isListCall ? node.expression : writtenBy(node);
    const path = target && pathOf(target);
    const route = path && path.depth > 0 && routes.get(path.name);
    if (!path || !route || deepened.has(path.name)) continue;
    if (isReplaced(path.name) || (route.isCopy && path.depth === 1)) deepened.add(path.name);
    else if (route.isCopy) return { kind: 'inner-part-not-copied', node, name: route.name, other: path.name };
    else return { kind: 'changed-argument', node, name: route.name };
  }
  return undefined;
}
