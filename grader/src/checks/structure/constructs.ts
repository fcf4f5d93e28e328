import ts from 'typescript';

type Matcher = (node: ts.Node) => boolean;

function isVariableList(node: ts.Node, unless: ts.NodeFlags): boolean {
  return ts.isVariableDeclarationList(node) && (node.flags & unless) === 0;
}

/** For `a.b` and `a['b']`, the name `b`. */
function memberName(node: ts.Node): string | undefined {
  if (ts.isPropertyAccessExpression(node)) return node.name.text;
  if (ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression)) {
    return node.argumentExpression.text;
  }
  return undefined;
}

/** For `globalThis.Math['random']`, the name `Math.random`. */
function dottedName(node: ts.Node): string | undefined {
  if (ts.isIdentifier(node)) {
    return (node.parent as ts.NamedDeclaration).name === node ? undefined : node.text;
  }
  const member = memberName(node);
  const owner = member && dottedName((node as ts.AccessExpression).expression);
  if (!owner) return undefined;
  return owner === 'globalThis' || owner === 'global' ? member : `${owner}.${member}`;
}

const CONSTRUCTS = new Map<string, Matcher>([
  ['any', (node) => node.kind === ts.SyntaxKind.AnyKeyword],
  ['break', ts.isBreakStatement],
  ['class', ts.isClassLike],
  ['console', (node) => dottedName(node) === 'console'],
  ['continue', ts.isContinueStatement],
  ['delete', ts.isDeleteExpression],
  ['do-while', ts.isDoStatement],
  ['enum', ts.isEnumDeclaration],
  ['eval', (node) => dottedName(node) === 'eval'],
  ['for', ts.isForStatement],
  ['for-in', ts.isForInStatement],
  ['for-of', ts.isForOfStatement],
  [
    'global-variable',
    (node) =>
      isVariableList(node, ts.NodeFlags.Const) &&
      ts.isVariableStatement(node.parent) &&
      ts.isSourceFile(node.parent.parent),
  ],
  ['label', ts.isLabeledStatement],
  ['loops', (node) => ts.isIterationStatement(node, false)],
  ['namespace', ts.isModuleDeclaration],
  ['non-null', ts.isNonNullExpression],
  ['regex', (node) => ts.isRegularExpressionLiteral(node) || dottedName(node) === 'RegExp'],
  ['switch', ts.isSwitchStatement],
  ['ternary', ts.isConditionalExpression],
  ['try', ts.isTryStatement],
  ['type-assertion', (node) => ts.isAssertionExpression(node) && !ts.isConstTypeReference(node.type)],
  ['var', (node) => isVariableList(node, ts.NodeFlags.BlockScoped)],
  ['while', ts.isWhileStatement],
]);

export const CONSTRUCT_NAMES: readonly string[] = [...CONSTRUCTS.keys()];

/** Recognises a construct by its name, a member such as `.sort`, or a dotted name such as `Math.random`. */
export function matcherFor(construct: string): Matcher | undefined {
  if (/^\.[\w$]+$/.test(construct)) return (node) => memberName(node) === construct.slice(1);
  if (/^[\w$]+(\.[\w$]+)+$/.test(construct)) return (node) => dottedName(node) === construct;
  return CONSTRUCTS.get(construct);
}
