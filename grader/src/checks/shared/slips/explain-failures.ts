import { Code } from '../../../../../starter/shared/slips/code';
import { findSlip, type Symptom } from '../../../../../starter/shared/slips/find-slip';
import type { Slip } from '../../../../../starter/shared/slips/slip';
import { suspectsIn } from '../../../../../starter/shared/slips/suspects';
import { filesWhere, type Files } from '../../../basics/files';
import type { Materials } from '../../../course/assignment';
import { rolesOf } from '../../../course/file-roles';
import type { CallBreach } from '../../../runtimes/tester/protocol';
import { testKey, type SourceLine, type SyntaxFault, type TestResult } from '../../evidence';
import { reportedLoop, withCountedLoops } from './endless-loops';

/** One student's work, as it was run. */
export interface Attempt {
  readonly materials: Pick<Materials, 'shape' | 'starter'>;
  readonly files: Files;
  readonly syntax: readonly SyntaxFault[];
  /** Names that the tests import, where the starter may not hold them. */
  readonly exportNames?: readonly string[];
}

/** More code than this is not searched. */
const MOST_CHARACTERS = 200_000;
const BEYOND_THE_PARSER = /^This file .* to compile\.$/;
const ABOUT_CHANGES = /as (it|they) (was|were)|unchanged|not (change|mutate|modify)/;
const GAVE_UNDEFINED = /^Received( has value)?: undefined$|^TypeError: Cannot read properties of undefined/m;

/** Code that defeats the search, as by nesting too deeply, still gets its mark, with no explanation. */
function ifPossible<Value>(search: () => Value): Value | undefined {
  try {
    return search();
  } catch {
    return undefined;
  }
}

function codeOf(
  { materials, files, syntax, exportNames = [] }: Attempt,
  isWanted: (path: string) => boolean,
): Code | undefined {
  const sources = filesWhere(files, isWanted);
  const size = Object.values(sources).reduce((sum, text) => sum + text.length, 0);
  if (size > MOST_CHARACTERS || syntax.some(({ message }) => BEYOND_THE_PARSER.test(message)))
    return undefined;
  const isGivenName = (name: string): boolean =>
    exportNames.includes(name) ||
    Object.values(materials.starter).some((text) => text.split(/[^\w$]+/).includes(name));
  return ifPossible(() => new Code(sources, isGivenName));
}

function symptomOf(
  { titles, verdict }: TestResult,
  code: Code,
  syntax: readonly SyntaxFault[],
  loop: SourceLine | undefined,
): Symptom | undefined {
  if (verdict.kind === 'passed') return undefined;
  const isDeclared = (name: string | undefined): boolean => code.named(name).length > 0;
  const titled = titles[0]?.split(/[^\w$]+/).find(isDeclared);
  const called = [verdict.call?.name, titled].find(isDeclared);
  if (verdict.kind === 'stopped' || loop) return { kind: 'endless', at: loop, called };

  const { cause, message, at } = verdict;
  if (cause === 'syntax-error') {
    const fault = syntax.find(({ file, line }) => file === at?.file && line === at.line);
    return fault && { kind: 'syntax', message: fault.message, at: fault };
  }
  if (cause === 'missing-export')
    return { kind: 'no-export', name: /export ([\w$]+)\.$/.exec(message)?.[1] ?? '' };
  if (cause === 'load-error' || (cause === 'threw' && titles.length === 0))
    return { kind: 'load-error', message, at };
  const isInTest = code.tree(at?.file) === undefined && GAVE_UNDEFINED.test(message);
  if (cause === 'threw' && !isInTest) return { kind: 'error', message, at, called };
  if (cause !== 'wrong-result' && cause !== 'threw') return undefined;
  if (GAVE_UNDEFINED.test(message)) return { kind: 'gave-undefined', called };
  // The last call may only have read back what an earlier one did.
  const kind = ABOUT_CHANGES.test(titles.at(-1) ?? '') ? 'changed-argument' : 'wrong-result';
  return { kind, called: titled ?? called };
}

/** Without a clock for CPU time, as on Windows, a loop meets the wall clock. */
function mayHaveLooped({ verdict }: TestResult): boolean {
  if (verdict.kind === 'failed') return /^RangeError: Invalid (array|string) length/.test(verdict.message);
  return verdict.kind === 'stopped' && (verdict.limit !== 'wall-clock' || process.platform === 'win32');
}

/**
 * Gives each failed test the common mistake behind it, if there is one. No verdict changes.
 * @param rerun Runs these tests again on other files. It is called at most once, to see which loops do not end.
 */
export async function explainFailures<Result extends TestResult>(
  results: readonly Result[],
  attempt: Attempt,
  rerun: (files: Files, tests: readonly Result[]) => Promise<readonly TestResult[]>,
): Promise<readonly Result[]> {
  const hasFailed = ({ verdict }: TestResult): boolean =>
    verdict.kind !== 'passed' && !(verdict.kind === 'failed' && verdict.cause === 'not-written');
  const code = results.some(hasFailed) && codeOf(attempt, rolesOf(attempt.materials.shape).isSource);
  if (!code) return results;

  const stopped = results.filter(mayHaveLooped);
  const unparsed = attempt.syntax.map(({ file }) => file);
  const counted = (stopped.length > 0 && ifPossible(() => withCountedLoops(code, unparsed))) || {};
  const again = Object.keys(counted).length > 0 ? await rerun({ ...attempt.files, ...counted }, stopped) : [];
  const loops = new Map(again.map((test) => [testKey(test), reportedLoop(code, test)]));

  const known = new Map<string, Slip | undefined>();
  return results.map((test) => {
    const symptom = symptomOf(test, code, attempt.syntax, loops.get(testKey(test)));
    if (symptom === undefined) return test;
    const key = JSON.stringify(symptom);
    if (!known.has(key))
      known.set(
        key,
        ifPossible(() => findSlip(code, symptom)),
      );
    const slip = known.get(key);
    return slip ? { ...test, slip } : test;
  });
}

/** What is behind a syntax fault in any file of the work. */
export function explainSyntax(attempt: Attempt, fault: SyntaxFault): Slip | undefined {
  const code = codeOf(attempt, (path) => path === fault.file);
  return code && ifPossible(() => findSlip(code, { kind: 'syntax', message: fault.message, at: fault }));
}

/** What is behind a call that broke one of the game's contracts. */
export function explainBreach(attempt: Attempt, { kind, call, gaveUndefined }: CallBreach): Slip | undefined {
  const code = codeOf(attempt, rolesOf(attempt.materials.shape).isSource);
  const shape = gaveUndefined ? 'gave-undefined' : 'wrong-result';
  const symptom = ({ changed: 'changed-argument', random: 'own-random', shape } as const)[kind];
  return code && ifPossible(() => findSlip(code, { kind: symptom, called: call.name }));
}

/** Lines that are nearly always mistakes, whether or not a test has shown them. */
export function suspectLines(attempt: Attempt): Slip[] {
  const code = codeOf(attempt, rolesOf(attempt.materials.shape).isSource);
  return (code && ifPossible(() => code.trees.flatMap((tree) => suspectsIn(code, tree)))) ?? [];
}
