import type { Files } from '../../basics/files';
import type { Evidence, FailureCause, Verdict } from '../evidence';
import type { Plan } from '../job';
import type { Cause } from './evidence';
import { placeAt } from './places';
import type { ProbedProgram } from './probed-program';

const SEARCHED_FOR: readonly FailureCause[] = ['wrong-result', 'threw', 'never-settled'];

type Failed = Extract<Verdict, { kind: 'failed' }>;

/** Whether a verdict says all that there is to say of its cause, as for a stub, a syntax error or a file that did not load. */
export function namesItsCause(verdict: Verdict): verdict is Failed {
  return verdict.kind === 'failed' && !SEARCHED_FOR.includes(verdict.cause);
}

/** The code can forge a message, so a name counts only if the solution exports it. */
function missingExport({ cause, message }: Failed, plan: Plan): string | undefined {
  if (cause !== 'missing-export') return undefined;
  const [, path, name] = /^(.*) does not export (.*)\.$/.exec(message) ?? [];
  return Object.hasOwn(plan.exports, path) ? plan.exports[path].find((known) => known === name) : undefined;
}

/** One cause for each kind of failure at each line. Feedback names those lines beside the tests anyway. */
export function reportedCauses(
  { tests = [], syntax }: Evidence,
  plan: Plan,
  program: ProbedProgram,
  handedIn: Files,
): Cause[] {
  const causes = new Map<string, Cause & { tests: number[] }>();
  for (const [index, { verdict }] of tests.entries()) {
    if (!namesItsCause(verdict)) continue;
    const missing = missingExport(verdict, plan);
    const namesake = program.units.find(({ name }) => name.toLowerCase() === missing?.toLowerCase());
    const at = missing ? namesake && { file: namesake.file, line: namesake.firstLine } : verdict.at;
    const key = JSON.stringify([verdict.cause, at, missing]);
    if (!causes.has(key)) {
      const fault =
        verdict.cause === 'syntax-error' &&
        syntax.find(({ file, line }) => file === at?.file && line === at.line);
      const place = at && placeAt(handedIn, at, fault ? undefined : program.unitAt(at), 5);
      const owner = (fault && fault.rescued) || (place?.owner ?? '');
      causes.set(key, {
        basis: 'reported',
        tests: [],
        ...(place && { place: { ...place, owner } }),
        ...(missing && { missing }),
      });
    }
    causes.get(key)?.tests.push(index);
  }
  return [...causes.values()];
}
