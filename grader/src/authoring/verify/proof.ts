import type { TestName, TestResult, Verdict } from '../../checks/evidence';
import type { Assignment } from '../../course/assignment';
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

export function suiteOf(id: string, { file }: TestName): string {
  return `grader/suites/${id}/${file}`;
}

/** The first few of many, for a sentence. */
export function someOf(items: readonly string[], most = 3): string {
  return listOf(items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items);
}

export function reasonFor(verdict: Verdict): string {
  if (verdict.kind === 'passed') return 'it passed';
  if (verdict.kind === 'stopped') return `it was stopped at the ${verdict.limit} limit`;
  return oneLine(verdict.message.replace(/\s+/g, ' ').trim(), 300);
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
