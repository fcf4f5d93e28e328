import type { OwnTestResult } from '../checks/evidence';
import type { Tier } from '../course/policy';
import { type Criterion, selectedTests } from '../course/scheme';

interface Part {
  readonly name: string;
  readonly state: string;
  readonly tests: readonly OwnTestResult[];
  readonly hint?: string;
}

const isPassed = ({ verdict }: OwnTestResult): boolean => verdict.kind === 'passed';

/**
 * Puts the steps in the order of the tiers. A function that grows from tier to tier is a step in each, so that a
 * later tier's tests are not shown as faults while an earlier tier is unfinished.
 */
export function inTiers<Step extends Part>(
  steps: readonly Step[],
  scheme: readonly Criterion[],
  tiers: readonly Tier[],
): Step[] {
  const all = steps.flatMap(({ tests }) => tests);
  const rows = new Map(
    scheme
      .filter(({ kind }) => kind === 'tests')
      .flatMap((row) => selectedTests(row, all).map((test) => [test, row] as const)),
  );
  const tierOf = (test: OwnTestResult): number =>
    Math.max(
      0,
      tiers.findIndex(({ id }) => id === rows.get(test)?.tier),
    );
  const reached = Math.min(...all.filter((test) => !isPassed(test)).map(tierOf));

  const parts = steps.flatMap((step) => {
    const spanned = [...new Set(step.tests.map(tierOf))].sort((a, b) => a - b);
    if (spanned.length < 2) return [{ tier: spanned[0] ?? 0, step }];
    return spanned.map((tier, index) => {
      const tests = step.tests.filter((test) => tierOf(test) === tier);
      const failure = tests.find((test) => !isPassed(test));
      const unfinished = index > 0 && tier > reached ? 'not started' : 'failing';
      const state = step.state === 'not started' ? step.state : failure ? unfinished : 'passing';
      const name = index === 0 ? step.name : `${step.name} (${tiers[tier].id})`;
      return { tier, step: { ...step, name, state, tests, hint: rows.get(failure ?? tests[0])?.hint } };
    });
  });
  return parts.sort((a, b) => a.tier - b.tier).map(({ step }) => step);
}
