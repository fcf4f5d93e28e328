// The small changes that turn right code into wrong code, or the other way.
import ts from 'typescript';
import { parseShallow, syntaxErrors } from '../static/syntax-tree';
import { isUse, localsAt } from './names-in-scope';
import { ownerOf } from './owner';

export const EDIT_KINDS = ['operator', 'number', 'negation', 'statement', 'variable', 'case'] as const;
export type EditKind = (typeof EDIT_KINDS)[number];

export interface SmallEdit {
  readonly kind: EditKind;
  readonly line: number;
  /** The function, method or constant that it is in: see `Owner`. */
  readonly owner: string;
  /** Where `before` starts in the file's text. */
  readonly start: number;
  readonly before: string;
  readonly after: string;
}

type Change = readonly [kind: EditKind, node: ts.Node, after: string, end?: number];

const OTHER_OPERATORS: Readonly<Record<string, readonly string[]>> = {
  '<': ['<=', '>'],
  '<=': ['<', '>='],
  '>': ['>=', '<'],
  '>=': ['>', '<='],
  '===': ['!=='],
  '!==': ['==='],
  '==': ['!='],
  '!=': ['=='],
  '+': ['-'],
  '-': ['+'],
  '*': ['/', '+'],
  '/': ['*'],
  '%': ['/'],
  '&&': ['||'],
  '||': ['&&'],
  '+=': ['-=', '='],
  '-=': ['+=', '='],
  '*=': ['/='],
  '/=': ['*='],
};
const MOST_OTHER_VARIABLES = 2;

function* operatorChanges(node: ts.Node): Generator<Change> {
  if (ts.isBinaryExpression(node)) {
    for (const other of OTHER_OPERATORS[node.operatorToken.getText()] ?? [])
      yield ['operator', node.operatorToken, other];
  } else if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    const operand = node.operand.getText();
    const step = { '++': '--', '--': '++' }[ts.tokenToString(node.operator) as string];
    if (step) yield ['operator', node, ts.isPrefixUnaryExpression(node) ? step + operand : operand + step];
    else if (node.operator === ts.SyntaxKind.MinusToken) yield ['operator', node, operand];
  }
}

function* numberChanges(node: ts.Node): Generator<Change> {
  if (!ts.isNumericLiteral(node) || (node.parent as ts.NamedDeclaration).name === node) return;
  for (const other of [Number(node.text) + 1, Number(node.text) - 1]) {
    const rounded = Number(other.toPrecision(15));
    yield ['number', node, rounded < 0 ? `(${rounded})` : `${rounded}`];
  }
}

function isNot(node: ts.Node): node is ts.PrefixUnaryExpression {
  return ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.ExclamationToken;
}

function* negations(node: ts.Node): Generator<Change> {
  if (node.kind === ts.SyntaxKind.TrueKeyword) yield ['negation', node, 'false'];
  if (node.kind === ts.SyntaxKind.FalseKeyword) yield ['negation', node, 'true'];
  if (isNot(node)) yield ['negation', node, node.operand.getText()];
  const isIf = ts.isIfStatement(node);
  const condition = isIf ? node.expression : ts.isConditionalExpression(node) && node.condition;
  if (condition && !isNot(condition)) yield ['negation', condition, `!(${condition.getText()})`];
}

function* droppedStatements(node: ts.Node): Generator<Change> {
  const isWork = ts.isExpressionStatement(node) && !ts.isStringLiteral(node.expression);
  const isDroppable = isWork || ts.isBreakOrContinueStatement(node);
  if (isDroppable && !ts.isSourceFile(node.parent) && !/^super\s*\(/.test(node.getText()))
    yield ['statement', node, '{}'];
}

function* wrongVariables(node: ts.Node): Generator<Change> {
  if (!ts.isIdentifier(node) || !isUse(node)) return;
  const locals = localsAt(node);
  const own = locals.find(({ name }) => name === node.text);
  const others = locals.filter((other) => own && other !== own && other.type === own.type);
  for (const { name } of others.slice(0, MOST_OTHER_VARIABLES)) yield ['variable', node, name];
}

function* missingCases(node: ts.Node): Generator<Change> {
  if (ts.isIfStatement(node)) yield ['case', node, node.elseStatement?.getText() ?? '{}'];
  if (ts.isCaseClause(node)) yield ['case', node, ''];
  if (ts.isBinaryExpression(node) && ['&&', '||'].includes(node.operatorToken.getText())) {
    yield ['case', node, node.left.getText()];
    yield ['case', node, node.right.getText()];
  }
  if (ts.isArrayLiteralExpression(node) && node.elements.length > 2) {
    for (const [index, element] of node.elements.entries())
      yield ['case', element, '', node.elements[index + 1]?.getStart() ?? node.elements.end];
  }
}

const CHANGES = [operatorChanges, numberChanges, negations, droppedStatements, wrongVariables, missingCases];

function linesIn(text: string): number {
  return text.split('\n').length;
}

/** The small edits of one part of a parsed file, in the order of its text. */
export function editsWithin(root: ts.Node): SmallEdit[] {
  const file = root.getSourceFile();
  const edits: SmallEdit[] = [];
  function visit(node: ts.Node): void {
    if (ts.isTypeNode(node) || ts.isImportDeclaration(node) || ts.isEnumDeclaration(node)) return;
    for (const [kind, changed, replacement, end = changed.end] of CHANGES.flatMap((of) => [...of(node)])) {
      const start = changed.getStart();
      const before = file.text.slice(start, end);
      const after = replacement + '\n'.repeat(linesIn(before) - linesIn(replacement));
      const line = file.getLineAndCharacterOfPosition(start).line + 1;
      edits.push({ kind, line, owner: ownerOf(changed).name, start, before, after });
    }
    node.forEachChild(visit);
  }
  visit(root);
  return edits.sort((a, b) => a.start - b.start);
}

/**
 * The small edits of a TypeScript or JavaScript file, in the order of its text. Each leaves every later line where
 * it was. An edit may change nothing that the code does, or leave a type error. A file that does not parse has none.
 *
 * @throws RangeError if the file nests too deeply. For a student's text, call this through `readWithinLimits`.
 */
export function smallEdits(path: string, text: string): SmallEdit[] {
  const file = parseShallow(path, text);
  return syntaxErrors(file).length === 0 ? editsWithin(file) : [];
}

export function withEdit(text: string, edit: Pick<SmallEdit, 'start' | 'before' | 'after'>): string {
  return text.slice(0, edit.start) + edit.after + text.slice(edit.start + edit.before.length);
}
