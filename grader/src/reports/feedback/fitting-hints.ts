import type { Evidence, TestResult } from '../../checks/evidence';
import type { Assignment } from '../../course/assignment';
import { hintForTest, type Hint } from '../../course/hints';
import { selectedTests, type Criterion } from '../../course/scheme';

const MOST_HINTS = 3;

/**
 * The hints for what failed among a criterion's tests. The criterion's own hint serves where no other does.
 * @param unexplained The failed tests whose cause the feedback has not already given.
 */
export function fittingHints(
  criterion: Criterion,
  hints: readonly Hint[] | undefined,
  unexplained: readonly TestResult[],
  testCount: number,
): string[] {
  const tried = unexplained.filter(
    ({ verdict }) => verdict.kind !== 'failed' || verdict.cause !== 'not-written',
  );
  const own = new Set(tried.flatMap(({ titles }) => hintForTest(hints, criterion, titles) ?? []));
  const general = criterion.hint === undefined || unexplained.length === 0 ? [] : [criterion.hint];
  const failsAll = testCount > 1 && tried.length === testCount;
  if (own.size === 0 || (failsAll && general.length > 0)) return general;
  // When most tests fail, one mistake is behind them, and the later tests' hints are about things that may be right.
  return [...own].slice(0, tried.length > Math.max(2, testCount / 2) ? 1 : MOST_HINTS);
}

/** The one hint for a cause: that for the first of its failures, which shows it most directly. */
export function hintForCause(
  { scheme, hints }: Assignment,
  { tests = [] }: Evidence,
  failures: readonly TestResult[],
): string | undefined {
  const criterion = scheme.find((row) => selectedTests(row, tests).includes(failures[0]));
  if (criterion === undefined) return undefined;
  const all = selectedTests(criterion, tests);
  return fittingHints(
    criterion,
    hints,
    failures.filter((test) => all.includes(test)),
    all.length,
  )[0];
}
