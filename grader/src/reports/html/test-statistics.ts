import { keysOf, type TestName, type TestResult } from '../../checks/evidence';

export interface TestStatistic {
  readonly test: TestName;
  /** Pass rates from 0 to 1: of everybody, and of the top and bottom thirds by the number of tests passed. */
  readonly rate: number;
  readonly strong?: number;
  readonly weak?: number;
  /** Strong students fail it more than weak ones, so the test or the spec may be at fault. */
  readonly suspect: boolean;
}

const LEAST_STUDENTS = 4;
/** One student's slip in a large class should raise no flag. */
const LEAST_GAP = 0.05;

/** @param students Each examined student's hidden tests. */
export function testStatistics(students: readonly (readonly TestResult[])[]): TestStatistic[] {
  const passes = (tests: readonly TestResult[]): string[] =>
    keysOf(tests).filter((_, index) => tests[index].verdict.kind === 'passed');
  const ranked = students.map(passes).sort((a, b) => b.length - a.length);
  // Work that passes nothing would fill the bottom third, and hide a test that the strong fail.
  const working = ranked.filter((passed) => passed.length > 0);
  const third = working.length < LEAST_STUDENTS ? 0 : Math.max(2, Math.round(working.length / 3));
  const thirds = third > 0 && working[0].length > working[working.length - 1].length;
  const [all, strong, weak] = [ranked, working.slice(0, third), working.slice(working.length - third)].map(
    ratesOf,
  );
  return keysOf(students[0] ?? []).map((key, index) => {
    const test = students[0][index];
    const split = thirds ? { strong: strong(key), weak: weak(key) } : undefined;
    return {
      test,
      rate: all(key),
      ...split,
      suspect: split !== undefined && split.weak - split.strong >= LEAST_GAP,
    };
  });
}

function ratesOf(group: readonly (readonly string[])[]): (key: string) => number {
  const counts = new Map<string, number>();
  for (const passed of group) for (const key of passed) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (key) => (counts.get(key) ?? 0) / group.length;
}
