import { slipKey, slipWords } from '../../../../starter/shared/slips/slip';
import { count, listOf } from '../../basics/words';
import type { FailureCause, SyntaxFault, TestResult } from '../../checks/evidence';
import { selectedTests, type Criterion } from '../../course/scheme';
import type { Block } from '../blocks';
import { syntaxOutcome } from './criterion-details';
import { failureDetails, safeOutcome } from './failure';
import { slipBlocks } from './slip-blocks';

const STOP_CODE_RUNNING: readonly FailureCause[] = ['syntax-error', 'missing-export', 'load-error'];
const MAY_STOP_LOADING: readonly FailureCause[] = ['refused-import', 'read-input', 'exited'];

/** Whether a test failed before it could try the code, so that its title says nothing about the cause. */
export function isBlocked({ verdict }: TestResult): boolean {
  if (verdict.kind !== 'failed') return false;
  return (
    STOP_CODE_RUNNING.includes(verdict.cause) || (MAY_STOP_LOADING.includes(verdict.cause) && !verdict.call)
  );
}

/** The failed tests whose cause is known, a group for each cause, largest first. */
export function groupByCause(failed: readonly TestResult[]): TestResult[][] {
  const groups = new Map<string, TestResult[]>();
  for (const test of failed.filter((each) => each.slip || isBlocked(each))) {
    const key = test.slip ? slipKey(test.slip) : safeOutcome(test.verdict);
    groups.set(key, [...(groups.get(key) ?? []), test]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

export function isBehind(fault: SyntaxFault, { verdict }: TestResult): boolean {
  const at = verdict.kind === 'failed' && verdict.cause === 'syntax-error' ? verdict.at : undefined;
  return at?.file === fault.file && at.line === fault.line;
}

export interface CauseSetting {
  readonly scheme: readonly Criterion[];
  /** Every hidden test. */
  readonly tests: readonly TestResult[];
  readonly syntax: readonly SyntaxFault[];
  readonly full: boolean;
}

/** One cause: what it is, where, what to do, and what it cost. */
export function causeBlocks(
  group: readonly TestResult[],
  { scheme, tests, syntax, full }: CauseSetting,
): Block[] {
  const [first] = group;
  const { slip } = first;
  const rows = scheme.filter((row) => selectedTests(row, tests).some((test) => group.includes(test)));
  const where =
    rows.length > 0 && rows.length <= 3 ? `, under ${listOf(rows.map(({ title }) => `“${title}”`))}` : '';
  const verb = slip?.isSuspect ? 'This is the likely cause of' : 'This is the cause of';
  const fault = syntax.find((each) => isBehind(each, first));
  const cost = `${verb} ${count(group.length, 'failed test')}${where}.`;
  return [
    {
      kind: 'heading',
      level: 3,
      text: slip ? slipWords(slip).title : `Your code could not be tested: ${safeOutcome(first.verdict)}`,
    },
    ...(slip ? slipBlocks(slip) : []),
    ...(!slip && fault ? [{ kind: 'code', text: fault.message } as const] : []),
    ...(full && isBlocked(first) && !fault && !slip?.error ? failureDetails(first) : []),
    { kind: 'paragraph', text: fault ? `${cost} ${syntaxOutcome(fault)}` : cost },
  ];
}
