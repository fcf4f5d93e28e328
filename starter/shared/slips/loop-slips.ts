import ts from 'typescript';
import { ownNodes, within, writtenBy, type Code } from './code';
import type { Slip } from './slip';

type Loop = ts.ForStatement | ts.WhileStatement | ts.DoStatement;

function isLoop(node: ts.Node): node is Loop {
  return ts.isForStatement(node) || ts.isWhileStatement(node) || ts.isDoStatement(node);
}

function canLeave({ statement }: Loop): boolean {
  const exits = [ts.isReturnStatement, ts.isBreakStatement, ts.isThrowStatement, ts.isYieldExpression];
  return ownNodes(statement).some((node) => exits.some((isExit) => isExit(node)));
}

/** Why a loop cannot end, if its text shows that. */
function flawOf(loop: Loop): Pick<Slip, 'kind' | 'name'> | undefined {
  const condition = ts.isForStatement(loop) ? loop.condition : loop.expression;
  if (condition === undefined || condition.kind === ts.SyntaxKind.TrueKeyword)
    return canLeave(loop) ? undefined : { kind: 'endless-loop' };
  if (!ts.isBinaryExpression(condition) || !ts.isIdentifier(condition.left)) return undefined;
  const name = condition.left.text;
  const tested = within(condition).flatMap((node) => (ts.isIdentifier(node) ? node.text : []));
  const step = ts.isForStatement(loop) && loop.incrementor ? [loop.incrementor] : [];
  const writes = [condition, loop.statement, ...step]
    .flatMap((part) => within(part))
    .filter((node) => {
      const target = writtenBy(node);
      return target && within(target).some((part) => ts.isIdentifier(part) && tested.includes(part.text));
    });
  const changesCounter = (node: ts.Node): boolean =>
    /^[[({]/.test(node.getText()) || writtenBy(node)?.getText() === name;
  const changesLimit = (node: ts.Node): boolean => ts.isIdentifier(writtenBy(node) as ts.Node);
  if (!writes.some(changesCounter) && !writes.some(changesLimit)) return { kind: 'stuck-loop', name };
  const wrongWay = { '<': /--|-= *\d/, '>': /\+\+|\+= *\d/ }[condition.operatorToken.getText()[0]];
  const steps = writes.filter(changesLimit);
  const isBackward = steps.length === 1 && changesCounter(steps[0]) && wrongWay?.test(steps[0].getText());
  return isBackward ? { kind: 'backward-loop', name } : undefined;
}

/** Explains the loop that was seen going round on a line. */
export function loopSlipAt(code: Code, place: { file: string; line: number }): Slip | undefined {
  const loop = code.nodesAt(place).find((node) => ts.isIterationStatement(node, false));
  if (loop === undefined) return undefined;
  return { kind: 'endless-loop', at: code.quote(place), ...(isLoop(loop) && flawOf(loop)) };
}

/** The first loop in these functions whose text shows that it cannot end. */
export function flawedLoopIn(code: Code, reached: readonly ts.Node[]): Slip | undefined {
  for (const loop of reached.flatMap((node) => within(node)).filter(isLoop)) {
    const flaw = flawOf(loop);
    if (flaw) return { ...flaw, at: code.quoteNode(loop) };
  }
  return undefined;
}
