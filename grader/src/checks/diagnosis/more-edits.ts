// Edits that often mend a slip, but would seldom make a believable one, so `smallEdits` leaves them out.
import ts from 'typescript';
import { isUse, localsAt } from '../shared/edits/names-in-scope';
import { nodesOf } from '../shared/static/syntax-tree';
import { replacing, type Proposal } from './proposal';
import { isAssigned } from './uses';

const OTHER_OPERATORS: Readonly<Record<string, readonly string[]>> = {
  '/': ['%'],
  '+': ['*'],
  '%': ['*'],
  '=': ['+=', '-='],
  '<': ['>='],
  '<=': ['>'],
  '>': ['<='],
  '>=': ['<'],
  '===': ['>=', '<='],
};
/** Names that are easily written for each other. */
const NAMESAKES = [
  ...['min max', 'floor ceil round', 'sin cos', 'some every', 'push unshift', 'pop shift', 'slice splice'],
  ...['find findLast', 'indexOf lastIndexOf', 'startsWith endsWith', 'padStart padEnd', 'keys values'],
  ...[
    'toLowerCase toUpperCase',
    'replace replaceAll',
    'x y',
    'dx dy',
    'row col',
    'rows cols',
    'width height',
  ],
].map((names) => names.split(' '));
const MOST_OTHERS = { variables: 6, members: 2, texts: 3 };
/** How many of a file's members and texts are looked through for others. */
const MOST_KNOWN = 500;
const LONGEST_TEXT = 24;

interface Known {
  readonly accesses: readonly ts.PropertyAccessExpression[];
  readonly texts: readonly ts.StringLiteral[];
}

const known = new WeakMap<ts.SourceFile, Known>();

function knownIn(file: ts.SourceFile): Known {
  if (!known.has(file)) {
    const nodes = [...nodesOf(file)];
    known.set(file, {
      accesses: nodes.filter(ts.isPropertyAccessExpression).slice(0, MOST_KNOWN),
      texts: nodes.filter(isShortText).slice(0, MOST_KNOWN),
    });
  }
  return known.get(file) as Known;
}

function isShortText(node: ts.Node): node is ts.StringLiteral {
  const isPlumbing = /^(use strict|__esModule|\.\.?\/.*)$/;
  return ts.isStringLiteral(node) && node.text.length <= LONGEST_TEXT && !isPlumbing.test(node.text);
}

function namesakesOf(name: string): string[] {
  return NAMESAKES.find((names) => names.includes(name))?.filter((other) => other !== name) ?? [];
}

function isCalled(node: ts.Node): boolean {
  return ts.isCallExpression(node.parent) && node.parent.expression === node;
}

function nearest(to: ts.Node, nodes: readonly ts.Node[], most: number): string[] {
  const sorted = nodes.toSorted((a, b) => Math.abs(a.pos - to.pos) - Math.abs(b.pos - to.pos));
  return [...new Set([to, ...sorted].map((node) => node.getText()))].slice(1, most + 1);
}

function otherMembers(node: ts.Node): Proposal[] {
  if (!ts.isPropertyAccessExpression(node)) return [];
  const holder = node.expression.getText();
  const classOf = (access: ts.Node): unknown => ts.findAncestor(access, ts.isClassLike);
  const siblings = knownIn(node.getSourceFile())
    .accesses.filter((other) => isCalled(other) === isCalled(node) && other.expression.getText() === holder)
    .filter((other) => holder !== 'this' || classOf(other) === classOf(node))
    .map(({ name }) => name);
  const namesakes = namesakesOf(node.name.text);
  const isDeclaration = holder === 'exports' && isAssigned(node);
  return [
    ...replacing(node.name, 'namesake', namesakes),
    ...replacing(node.name, 'member', isDeclaration ? [] : nearest(node.name, siblings, MOST_OTHERS.members)),
  ];
}

function otherVariables(node: ts.Node): Proposal[] {
  const locals = ts.isIdentifier(node) && isUse(node) ? localsAt(node).map(({ name }) => name) : [];
  if (!locals.includes(node.getText())) return [];
  const namesakes = namesakesOf(node.getText());
  return [
    ...replacing(
      node,
      'namesake',
      namesakes.filter((name) => locals.includes(name)),
    ),
    ...replacing(node, 'other', locals.slice(0, MOST_OTHERS.variables + 1)),
  ];
}

function otherTexts(node: ts.Node): Proposal[] {
  if (!isShortText(node)) return [];
  const namesakes = namesakesOf(node.text).map((name) => JSON.stringify(name));
  const others = nearest(node, knownIn(node.getSourceFile()).texts, MOST_OTHERS.texts);
  return replacing(node, 'text', [...namesakes, ...others]);
}

function otherOperators(node: ts.Node): Proposal[] {
  if (!ts.isBinaryExpression(node) || ts.isSourceFile(node.parent.parent)) return [];
  return replacing(node.operatorToken, 'other', OTHER_OPERATORS[node.operatorToken.getText()] ?? []);
}

/** Two arguments, or the two sides of a difference, the other way round. */
function otherOrders(node: ts.Node): Proposal[] {
  const isCall = ts.isCallExpression(node) || ts.isNewExpression(node);
  const isUneven = ts.isBinaryExpression(node) && ['-', '/'].includes(node.operatorToken.getText());
  const parts = isCall ? (node.arguments ?? []) : isUneven ? [node.left, node.right] : [];
  const { text } = node.getSourceFile();
  return parts.slice(1, 5).flatMap((second, index): Proposal[] => {
    const [first, start] = [parts[index], parts[index].getStart()];
    if ([first, second].some((part) => ts.isFunctionLike(part) || ts.isSpreadElement(part))) return [];
    const after = `(${second.getText()})${text.slice(first.end, second.getStart())}(${first.getText()})`;
    return [{ kind: 'order', start, before: text.slice(start, second.end), after }];
  });
}

/** A `!`, a `-`, or a step of one that was left out. */
function additions(node: ts.Node): Proposal[] {
  const { parent } = node;
  const isValue = ts.isIdentifier(node)
    ? isUse(node)
    : ts.isCallExpression(node) || ts.isPropertyAccessExpression(node);
  if (!isValue || isAssigned(node) || isCalled(node)) return [];
  const text = node.getText();
  const operator = ts.isBinaryExpression(parent) ? parent.operatorToken.getText() : '';
  const isAnswer = ts.isReturnStatement(parent) || ts.isArrowFunction(parent);
  if (['&&', '||'].includes(operator)) return replacing(node, 'negation', [`!${text}`]);
  const isIndex = ts.isElementAccessExpression(parent) && parent.argumentExpression === node;
  if (isIndex || text.endsWith('.length'))
    return replacing(node, 'other', [`(${text} - 1)`, `(${text} + 1)`]);
  if (isAnswer) return replacing(node, 'other', [`!${text}`, `-${text}`]);
  return ts.isCallExpression(parent) ? replacing(node, 'unlikely', [`-${text}`]) : [];
}

/** A quotient that was not rounded, or a difference whose sign was kept. */
function roundings(node: ts.Node): Proposal[] {
  const operator = ts.isBinaryExpression(node) ? node.operatorToken.getText() : '';
  const name = operator === '/' ? 'floor' : operator === '-' ? 'abs' : undefined;
  return name ? replacing(node, 'other', [`Math.${name}(${node.getText()})`]) : [];
}

function otherSigns(node: ts.Node): Proposal[] {
  if (!ts.isNumericLiteral(node) || node.text === '0') return [];
  const { parent } = node;
  const isEntry =
    ts.isArrayLiteralExpression(parent) || (ts.isPropertyAssignment(parent) && parent.initializer === node);
  return ts.isPrefixUnaryExpression(parent)
    ? []
    : replacing(node, isEntry ? 'sign' : 'unlikely', [`(-${node.text})`]);
}

const EDITS = [
  otherSigns,
  roundings,
  otherMembers,
  otherVariables,
  otherTexts,
  otherOperators,
  otherOrders,
  additions,
];

export function moreEdits(root: ts.Node): Proposal[] {
  return [...nodesOf(root)].flatMap((node) => EDITS.flatMap((editsOf) => editsOf(node)));
}
