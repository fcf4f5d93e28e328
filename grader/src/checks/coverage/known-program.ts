import { isDeepStrictEqual } from 'node:util';
import type { Materials } from '../../course/assignment';
import { DEFAULT_SHAPE } from '../../course/project-shape';
import type { CheckResult } from '../check';
import type { Files } from '../../basics/files';
import type { Coverage } from './evidence';

const KNOWN_PROGRAM: Files = {
  'src/sign.ts': `export function sign(n: number): number {
  if (n < 0) { return -1; }
  return 1;
}
`,
  'test/sign.test.ts': `import { sign } from '../src/sign';\ntest('sign', () => expect(sign(2)).toBe(1));\n`,
};
const LINE_NOT_RUN = 2;
/** The course's own limits may be too tight for any program. */
const CPU_SECONDS = 10;

let countersWork = false;

/**
 * Another Node may change V8's counters, and every student's coverage would then be wrong with no error.
 * So each worker first measures a program whose coverage is known.
 */
export async function requireWorkingCounters(
  materials: Materials,
  measure: (materials: Materials, files: Files) => Promise<CheckResult<Coverage>>,
): Promise<void> {
  if (countersWork) return;
  const limits = { ...materials.limits, cpuSeconds: CPU_SECONDS };
  const { evidence, uncertain } = await measure(
    { ...materials, shape: DEFAULT_SHAPE, starter: {}, limits },
    KNOWN_PROGRAM,
  );
  // An overloaded machine says nothing about the counters. The next job asks again.
  if (uncertain) return;
  countersWork = isDeepStrictEqual(evidence.uncovered['src/sign.ts'], [LINE_NOT_RUN]);
  if (!countersWork) {
    throw new Error(
      `Coverage is counted wrongly on Node ${process.version}. Use Node 20 or 24, and run npm ci.`,
    );
  }
}
