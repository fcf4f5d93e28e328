import type { Evidence, Findings, TestResult } from '../../src/checks/evidence';
import type { SheetRow } from '../../src/course/sheets';

/** `{ add: 'yyn' }` is three tests in the block `add`, of which the last fails. */
export function testsOf(blocks: Record<string, string>): TestResult[] {
  return Object.entries(blocks).flatMap(([block, verdicts]) =>
    [...verdicts].map((verdict, index) => ({
      file: 'sums.test.ts',
      titles: [block, `${block} ${index + 1}`],
      verdict:
        verdict === 'y' ? { kind: 'passed' } : { kind: 'failed', cause: 'wrong-result', message: 'No' },
    })),
  );
}

export function evidenceOf(blocks: Record<string, string>, rest: Partial<Evidence> = {}): Evidence {
  return { syntax: [], tests: testsOf(blocks), ...rest };
}

export function findingsOf(...rules: string[]): Findings {
  const findings = rules.map((rule) => ({ file: 'src/sums.ts', line: 1, rule, message: 'Wrong' }));
  return { findings, advice: [], suppressions: [] };
}

export function rowOf(cells: Record<string, string>, rest: Partial<SheetRow> = {}): SheetRow {
  return {
    file: 'a.csv',
    line: 2,
    student: 's',
    role: 'first',
    cells: new Map(Object.entries(cells)),
    comments: new Map(),
    ...rest,
  };
}
