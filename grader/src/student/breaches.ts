import type { Slip } from '../../../starter/shared/slips/slip';
import { findWord } from '../authoring/declarations';
import { type OwnTestResult, testKey } from '../checks/evidence';
import type { TestBreach } from '../checks/practice/evidence';
import { type Attempt, explainBreach } from '../checks/shared/slips/explain-failures';

/** A test whose own assertions pass, failed for a call that breaks a contract of the game. */
function failedFor(breach: TestBreach, slip: Slip | undefined): OwnTestResult {
  const { test, given, call, problem, rule } = breach;
  const caveat = given
    ? 'The test does not look for this, but the game does.'
    : 'Your test does not look for this, but the game does. If the spec does not allow this call, change the test.';
  const message = [`${call.name} breaks a rule. ${problem}`, ...(rule ? [rule] : []), caveat].join('\n');
  return {
    ...test,
    given,
    slip: slip && { ...slip, isSuspect: true },
    verdict: { kind: 'failed', cause: 'wrong-result', message, call },
  };
}

/**
 * Fails each public test that shows a breach in the function that it is about.
 * Other breaches are given apart, since marking counts the student's tests by their own assertions.
 */
export function withBreaches(
  tests: readonly OwnTestResult[],
  breaches: readonly TestBreach[],
  attempt: Attempt,
): { tests: OwnTestResult[]; others: OwnTestResult[] } {
  const isHome = ({ given, test, owner }: TestBreach): boolean =>
    given && findWord(test.titles.join(' '), owner) >= 0;
  const failures = [...new Set(breaches.map(({ owner }) => owner))].map((owner) => {
    const ofOwner = breaches.filter((breach) => breach.owner === owner);
    const breach = ofOwner.find(isHome) ?? ofOwner.find(({ given }) => given) ?? ofOwner[0];
    return { isHome: isHome(breach), failure: failedFor(breach, explainBreach(attempt, breach)) };
  });
  const atHome = new Map(
    failures.filter((one) => one.isHome).map(({ failure }) => [testKey(failure), failure]),
  );
  return {
    tests: tests.map((test) => atHome.get(testKey(test)) ?? test),
    others: failures.filter((one) => !one.isHome).map(({ failure }) => failure),
  };
}
