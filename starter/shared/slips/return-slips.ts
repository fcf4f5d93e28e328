import ts from 'typescript';
import { calledName, declaredName, isRoutine, ownNodes, type Routine } from './code';
import type { Finder, Found } from './found';

const NEED_AN_ANSWER = ['map', 'filter', 'find', 'findIndex', 'some', 'every', 'reduce', 'flatMap'];

function returnsOf({ body }: Routine): ts.ReturnStatement[] {
  return ownNodes(body)
    .filter(ts.isReturnStatement)
    .filter(({ expression }) => expression !== undefined);
}

function alwaysLeaves(statement: ts.Node | undefined): boolean {
  if (statement === undefined) return false;
  if (ts.isBlock(statement)) return statement.statements.some(alwaysLeaves);
  if (ts.isIfStatement(statement))
    return alwaysLeaves(statement.thenStatement) && alwaysLeaves(statement.elseStatement);
  return ts.isReturnStatement(statement) || ts.isThrowStatement(statement);
}

/** Why a function gave `undefined`, if it can end with no answer. */
export function missingReturn(routine: Routine): Found | undefined {
  const name = declaredName(routine);
  if (name === undefined || routine.asteriskToken || !ts.isBlock(routine.body) || alwaysLeaves(routine.body))
    return undefined;
  const last = routine.body.statements.at(-1);
  if (returnsOf(routine).length > 0 && !(last && /^console\.log\(/.test(last.getText()))) {
    const mayNotEnd = last && (ts.isTryStatement(last) || /^while \(true\)|^for \(;;\)/.test(last.getText()));
    return mayNotEnd ? undefined : { kind: 'path-without-return', node: routine, name };
  }
  const print = ownNodes(routine.body).findLast(
    (node) => ts.isCallExpression(node) && node.expression.getText() === 'console.log',
  );
  return print ? { kind: 'print-for-return', node: print, name } : { kind: 'no-return', node: routine, name };
}

const promisedReturn: Finder = (node) => {
  if (
    !isRoutine(node) ||
    !node.type ||
    /\b(void|undefined|never|any|unknown)\b|^asserts/.test(node.type.getText())
  )
    return undefined;
  const found = missingReturn(node);
  // A switch over every case has no path without a return, and only the types could tell.
  return found?.kind === 'path-without-return' ? undefined : found;
};

const returnAlone: Finder = (node) => {
  if (!ts.isReturnStatement(node) || node.expression || !ts.isBlock(node.parent)) return undefined;
  const isCutOff = node.getText() === 'return' && node.parent.statements.at(-1) !== node;
  return isCutOff ? { kind: 'return-alone', node } : undefined;
};

const callbackReturn: Finder = (node) => {
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return undefined;
  const [callback] = node.arguments;
  if (callback === undefined || !isRoutine(callback) || !ts.isBlock(callback.body)) return undefined;
  const name = calledName(node) ?? '';
  const returns = returnsOf(callback);
  const lost = returns.find(({ expression }) => expression && !ts.isCallExpression(expression));
  if (name === 'forEach' && lost) return { kind: 'return-in-foreach', node: lost };
  const isMute =
    NEED_AN_ANSWER.includes(name) && returns.length === 0 && !ts.isExpressionStatement(node.parent);
  return isMute ? { kind: 'callback-without-return', node: callback, name } : undefined;
};

const returnInFirstTurn: Finder = (node) => {
  if (!ts.isIterationStatement(node, false) || !alwaysLeaves(node.statement)) return undefined;
  const inside = ownNodes(node.statement);
  const returns = inside.filter(ts.isReturnStatement);
  if (inside.some(ts.isContinueStatement) || returns.length < 2) return undefined;
  return { kind: 'return-in-first-turn', node };
};

export const RETURN_FINDERS: readonly Finder[] = [
  returnAlone,
  callbackReturn,
  promisedReturn,
  returnInFirstTurn,
];
