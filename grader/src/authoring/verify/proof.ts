import { keysOf, type TestName, type TestResult, type Verdict } from '../../checks/evidence';
import type { Assignment } from '../../course/assignment';
import { suiteFolder } from '../../course/suite-names';
import { oneLine } from '../../basics/terminal-text';
import { count, listOf } from '../../basics/words';

/** What `verify` found. An assignment is sound if there is no fault. */
export interface Proof {
  /** Each as `where: what is wrong. What to do.` */
  readonly faults: readonly string[];
  readonly advice: readonly string[];
  readonly hiddenTests: number;
}

export const failed = ({ verdict }: TestResult): boolean => verdict.kind !== 'passed';
export const quoted = ({ titles }: TestName): string => `"${titles.join(' > ')}"`;

export function suiteOf({ materials }: Assignment, { file }: TestName): string {
  return suiteFolder(materials) + file;
}

/** One line for all the tests that have the same thing wrong with them, in place of one each. */
export function grouped<Test>(
  tests: readonly Test[],
  keyOf: (test: Test) => string,
  lineOf: (group: readonly Test[]) => string,
): string[] {
  const groups = new Map<string, Test[]>();
  for (const test of tests) groups.set(keyOf(test), [...(groups.get(keyOf(test)) ?? []), test]);
  return [...groups.values()].map(lineOf);
}

export function reasonFor(verdict: Verdict): string {
  if (verdict.kind === 'passed') return 'it passed';
  if (verdict.kind === 'stopped') return `it was stopped at the ${verdict.limit} limit`;
  return oneLine(verdict.message.replace(/\s+/g, ' ').trim(), 300);
}

/** A test that two runs disagree on, and what it did in each, such as "passes". */
export interface Difference {
  readonly test: TestName;
  readonly first: string;
  readonly second: string;
}

export function differences(first: readonly TestResult[], second: readonly TestResult[]): Difference[] {
  const [before, after] = [first, second].map(
    (tests) => new Map(keysOf(tests).map((key, index) => [key, tests[index]])),
  );
  const outcome = (test: TestResult | undefined): string =>
    test === undefined ? 'is absent' : failed(test) ? `fails (${reasonFor(test.verdict)})` : 'passes';
  return [...new Map([...before, ...after])].flatMap(([key, test]) => {
    const [a, b] = [before.get(key), after.get(key)];
    return a && b && failed(a) === failed(b) ? [] : { test, first: outcome(a), second: outcome(b) };
  });
}

export function proofLines(
  { id, variants, materials }: Assignment,
  { faults, advice, hiddenTests }: Proof,
): string[] {
  const name = variants.length > 0 ? `${id} with ${listOf(variants)}` : id;
  const tried = [
    count(hiddenTests, 'hidden test'),
    count(materials.mutants.length, 'mutant'),
    count(materials.alternatives.length, 'alternative'),
  ];
  return [
    faults.length === 0
      ? `${name} is sound: ${listOf(tried)}.`
      : `${name} is NOT sound: ${count(faults.length, 'fault')}.`,
    ...faults.map((fault) => `  Fault: ${oneLine(fault)}`),
    ...advice.map((remark) => `  Advice: ${oneLine(remark)}`),
  ];
}
