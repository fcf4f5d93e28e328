import { count } from '../basics/words';
import type { TestResult } from '../checks/evidence';

const MOST_NAMED = 5;

/** Says what these failed tests reached for that the sandbox lacks. Such code may be right on real Node. */
export function lackDoubts(lacked: readonly (string | undefined)[], noun: string): string[] {
  const names = lacked.filter((name) => name !== undefined);
  if (names.length === 0) return [];
  const listed = [...new Set(names)].slice(0, MOST_NAMED).join(', ');
  return [
    `${count(names.length, noun)} failed after using what the sandbox lacks: ${listed}. The work may be right.`,
  ];
}

/** The failures that may be the sandbox's doing, and not the student's. */
export function sandboxDoubts(tests: readonly TestResult[], noun: string): string[] {
  const lacked = tests.map(({ verdict }) => (verdict.kind === 'passed' ? undefined : verdict.lacks));
  const heavy = tests.filter(
    ({ verdict }) => verdict.kind === 'stopped' && verdict.limit === 'traffic',
  ).length;
  const doubts = lackDoubts(lacked, noun);
  if (heavy === 0) return doubts;
  return [
    ...doubts,
    `${count(heavy, noun)} met the sandbox's limit on calls and timers. Either the code never ends, or the test is too large for it.`,
  ];
}
