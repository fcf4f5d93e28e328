import ts from 'typescript';
import { changedArgument } from './argument-slips';
import { declaredName, isRoutine, within, type Code } from './code';
import { errorSlip, exportSlip } from './error-slips';
import { flawedLoopIn, loopSlipAt } from './loop-slips';
import { missingReturn } from './return-slips';
import type { Slip, SlipKind } from './slip';
import { suspectOf, suspectsIn } from './suspects';
import { syntaxSlip } from './syntax-slips';

interface Place {
  readonly file: string;
  readonly line: number;
}

/** What was seen to go wrong. `called` is the function or class that the test or the game called. */
export type Symptom =
  | { readonly kind: 'syntax'; readonly message: string; readonly at: Place }
  | { readonly kind: 'no-export'; readonly name: string }
  | {
      readonly kind: 'error' | 'load-error';
      readonly message: string;
      readonly at?: Place;
      readonly called?: string;
    }
  /** `at` is the loop that was seen going round, if one was. */
  | { readonly kind: 'endless'; readonly at?: Place; readonly called?: string }
  | {
      readonly kind: 'wrong-result' | 'gave-undefined' | 'changed-argument' | 'own-random';
      readonly called?: string;
    };

/** These leave a wrong value behind, which a later line trips over. */
const LEAD_TO_ERRORS: readonly SlipKind[] = [
  'past-the-end',
  'no-return',
  'print-for-return',
  'return-alone',
  'callback-without-return',
  'forgotten-await',
  'not-called',
];
const FOLLOW_FROM_SLIPS: readonly SlipKind[] = ['undefined-property', 'not-a-function', 'not-a-list'];

/** The error's own words, if the student wrote them: then they cannot hold what a test passed in. */
function writtenMessage(code: Code, message: string): string | undefined {
  const words = message.replace(/^(\w*Error: |Threw )/, '').replace(/^"(.*)"$/, '$1');
  const isWritten = (node: ts.Node): boolean | undefined =>
    (ts.isStringLiteralLike(node) && node.text === words) || node.forEachChild(isWritten);
  return code.trees.some(isWritten) ? words : undefined;
}

function thrownSlip(
  code: Code,
  symptom: Extract<Symptom, { kind: 'error' | 'load-error' }>,
): Slip | undefined {
  const at = code.quote(symptom.at);
  const running = code.nodesAt(at).flatMap((node) => ts.findAncestor(node, isRoutine) ?? []);
  const reached = code.reachedFrom([...running, ...code.named(symptom.called)]);
  const slip = errorSlip(code, symptom.message, at, reached);
  if (symptom.kind === 'load-error') {
    const error = writtenMessage(code, symptom.message);
    const cause = slip ?? (at && { kind: 'top-level-throw' as const, at, error });
    return cause && { ...cause, whileLoading: true };
  }
  if (slip === undefined || !FOLLOW_FROM_SLIPS.includes(slip.kind)) return slip;
  const suspects = reached.flatMap((node) => suspectsIn(code, node));
  // A function that throws has not yet reached the place where its return is missing.
  const isLater = ({ kind, name }: Slip): boolean =>
    kind.endsWith('return') && running.some((routine) => declaredName(routine) === name);
  return suspects.find((suspect) => LEAD_TO_ERRORS.includes(suspect.kind) && !isLater(suspect)) ?? slip;
}

/** The common mistake behind a symptom, if there is one. */
export function findSlip(code: Code, symptom: Symptom): Slip | undefined {
  if (symptom.kind === 'syntax') return syntaxSlip(code, symptom.at, symptom.message);
  if (symptom.kind === 'no-export') return exportSlip(code, symptom.name);
  if ('message' in symptom) return thrownSlip(code, symptom);
  const called = code.named(symptom.called);
  const reached = code.reachedFrom(called);
  if (symptom.kind === 'endless')
    return (symptom.at && loopSlipAt(code, symptom.at)) ?? flawedLoopIn(code, reached);

  if (symptom.kind === 'own-random') {
    const isDraw = (node: ts.Node): boolean =>
      ts.isPropertyAccessExpression(node) && node.getText() === 'Math.random';
    const node = reached.flatMap((one) => within(one)).find(isDraw);
    return node && { kind: 'own-random', at: code.quoteNode(node) };
  }

  const [routine] = called.filter(isRoutine);
  const changed =
    routine && symptom.kind === 'changed-argument' && changedArgument(routine, routine.parameters);
  if (changed) return suspectOf(code, changed);
  const [suspect] = reached.flatMap((node) => suspectsIn(code, node));
  const unreturned = routine && symptom.kind === 'gave-undefined' && missingReturn(routine);
  return suspect ?? (unreturned ? suspectOf(code, unreturned) : undefined);
}
