import { count } from '../basics/words';
import type { TestResult } from '../checks/evidence';
import { isPackage } from './lacked-package';

const MOST_NAMED = 5;

/** Says what these failed tests reached for that the sandbox lacks. Such code may be right on real Node. */
export function lackDoubts(lacked: readonly (string | undefined)[], noun: string): string[] {
  const names = lacked.filter((name) => name !== undefined);
  const doubt = (some: string[], what: string, advice: string): string[] => {
    const listed = [...new Set(some)].slice(0, MOST_NAMED).join(', ');
    return some.length > 0
      ? [`${count(some.length, noun)} failed after using ${what}: ${listed}. ${advice}`]
      : [];
  };
  return [
    ...doubt(
      names.filter((name) => !isPackage(name)),
      'what the sandbox lacks',
      'The work may be right.',
    ),
    ...doubt(
      names.filter(isPackage),
      'a package that the course does not provide',
      'To allow it, run npm install with its name in the folder of the solution, and grade again.',
    ),
  ];
}

/** The failures that may be the sandbox's doing, and not the student's. */
export function sandboxDoubts(tests: readonly TestResult[], noun: string): string[] {
  const lacked = tests.map(({ verdict }) => (verdict.kind === 'passed' ? undefined : verdict.lacks));
  const heavy = tests.filter(
    ({ verdict }) => verdict.kind === 'stopped' && verdict.limit === 'traffic',
  ).length;
  const starved = tests.filter((test) => test.starved).length;
  return [
    ...lackDoubts(lacked, noun),
    heavy > 0 &&
      `${count(heavy, noun)} met the sandbox's limit on calls and timers. Either the code never ends, or the test is too large for it.`,
    starved > 0 &&
      `${count(starved, noun)} timed out while the machine was too busy to run the code. The work may be right, so grade again when it is quiet.`,
  ].filter((doubt) => typeof doubt === 'string');
}
