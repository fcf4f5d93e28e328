import type { CheckKind } from '../course/check-kind';
import type { Check } from './check';
import { coverage } from './coverage';
import { examples } from './examples';
import { firstFailure } from './first-failure';
import { generators } from './generators';
import { interview } from './interview';
import { lint } from './lint';
import { mutants } from './mutants';
import { practice } from './practice';
import { screening } from './screening';
import { structure } from './structure';
import { tests } from './tests';
import { types } from './types';
import { unasserted } from './unasserted';
import { diagnosis } from './diagnosis';

/** Every kind of check, in the order in which they run. */
export const checks: { readonly [Kind in CheckKind]: Check<Kind> } = {
  tests,
  diagnosis,
  types,
  lint,
  // These share a process. The first is cached by the tests alone, so it must end before any of the source has run.
  mutants,
  coverage,
  structure,
  screening,
  examples,
  generators,
  firstFailure,
  unasserted,
  practice,
  interview,
};

export const allChecks: readonly Check[] = Object.values(checks);

/** These checks and all that they need, in the order in which they run. */
export function withNeeds(kinds: readonly CheckKind[]): CheckKind[] {
  const wanted = new Set(kinds);
  for (const kind of wanted) checks[kind].needs?.forEach((need) => wanted.add(need));
  return allChecks.map(({ kind }) => kind).filter((kind) => wanted.has(kind));
}
