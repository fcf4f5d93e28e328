import { requireWorkingCounters } from '../../src/checks/coverage/known-program';

const materials = { limits: { cpuSeconds: 1, memoryMb: 128 } } as any;
const counting = (lines: number[]) => async () =>
  ({ evidence: { tests: [], uncovered: { 'src/sign.ts': lines } } }) as any;

test.each([
  ['nothing as run', [1, 2, 3]],
  ['everything as run', []],
])("counters that show %s are the grader's fault, and not a student's coverage", (_name, lines) =>
  expect(requireWorkingCounters(materials, counting(lines))).rejects.toThrow(/counted wrongly on Node/),
);
