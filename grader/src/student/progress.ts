import type { Brief } from '../authoring/brief';
import { findWord, type Routine, routinesOf } from '../authoring/declarations';
import { unwrittenTest } from '../authoring/dummy-stubs';
import type { Evidence, OwnTestResult, SourceLine } from '../checks/evidence';
import type { Files } from '../basics/files';
import { selectedTests, takesEveryTest } from '../course/scheme';
import type { Examiner } from '../runner/examiner';
import { wallLimitMs } from '../sandbox/control';
import { inTiers } from './tier-steps';

/** `written` is a function that is no longer a stub, and has no public test to say more. */
export type State = 'not started' | 'failing' | 'passing' | 'written';

/** One function or class to write, or a group of public tests that is named after none. */
export interface Step {
  readonly name: string;
  readonly state: State;
  readonly at?: SourceLine;
  readonly tests: readonly OwnTestResult[];
  readonly hint?: string;
}

export type Outline = Pick<Brief, 'spec' | 'scheme' | 'policy' | 'materials' | 'dummyStubs'>;

export const passed = ({ verdict }: OwnTestResult): boolean => verdict.kind === 'passed';

/** Runs the public tests and the student's own in the sandbox, just as the grader does. */
export async function runTests(
  examiner: Examiner,
  { materials }: Pick<Brief, 'materials'>,
  files: Files,
  check: 'coverage' | 'practice' = 'coverage',
): Promise<Evidence> {
  // With no clock for CPU time, as on Windows, a sandbox is given some slack. Marking elsewhere would give none.
  const slack = examiner.layers.cpuClock ? 1 : wallLimitMs(1, false);
  const limits = { ...materials.limits, cpuSeconds: materials.limits.cpuSeconds / slack };
  const outcome = await examiner.examine({ ...materials, limits }, files, { checks: [check] });
  if (outcome.kind === 'error') throw new Error(outcome.message);
  return outcome.evidence;
}

/** Where the spec takes a name up: at the start of a heading or a table row, or else in code, or else at all. */
function placeInSpec(spec: string, name: string): number {
  const word = name.replace(/[^\w]/g, '\\$&');
  const places = [
    spec.search(new RegExp(`^#+ [^\`\\n]*\`(?:class |new )?${word}\\b`, 'm')),
    spec.search(new RegExp(`^#+ ${word}\\b`, 'm')),
    spec.search(new RegExp(`\`(?:class |new )?${word}\\(|function ${word}\\b`)),
    findWord(spec, name),
  ];
  return places.find((place) => place >= 0) ?? spec.length;
}

function stepNameOf({ titles }: OwnTestResult, names: readonly string[]): string | undefined {
  for (const title of titles) {
    const named = names.filter((name) => findWord(title, name) >= 0);
    if (named.length > 0) return named.sort((a, b) => findWord(title, a) - findWord(title, b))[0];
    if (titles.length > 1) return title;
  }
  return titles[0];
}

function stateOf(
  routines: readonly Routine[],
  stubs: number,
  tests: readonly OwnTestResult[],
  isBlocked: boolean,
): State {
  const isUnwritten = ({ verdict }: OwnTestResult): boolean =>
    verdict.kind === 'failed' && verdict.cause === 'not-written';
  if (routines.length > 0 ? stubs === routines.length : tests.length > 0 && tests.every(isUnwritten)) {
    return 'not started';
  }
  if (stubs > 0 || !tests.every(passed)) return 'failing';
  if (tests.length > 0) return 'passing';
  return isBlocked ? 'failing' : 'written';
}

/** How each part of the work stands, in the spec's order. */
export function stepsOf(
  { spec, scheme, policy, materials, dummyStubs }: Outline,
  files: Files,
  results: readonly OwnTestResult[],
): Step[] {
  const publicTests = results.filter(({ given, titles }) => given && titles.length > 0);
  const isBlocked = results.some(({ file, titles }) => titles.length === 0 && file in materials.starter);
  const isStub = unwrittenTest(dummyStubs);
  // CommonJS and plain scripts do not say what they export.
  const given = routinesOf(materials.starter, materials.shape).filter(
    (routine) => routine.isExported || (materials.shape.adopted && isStub(routine)),
  );
  const exported = [...new Set(given.map(({ owner }) => owner))];
  const testedName = new Map(publicTests.map((test) => [test, stepNameOf(test, exported) as string]));
  const names = new Set([...given.filter(isStub).map(({ owner }) => owner), ...testedName.values()]);
  const written = routinesOf({ ...materials.starter, ...files }, materials.shape);

  const steps = [...names].map((name): Step => {
    const home = given.filter(({ owner }) => owner === name).map(({ file }) => file);
    const routines = written.filter(({ owner, file }) => owner === name && home.includes(file));
    const tests = publicTests.filter((test) => testedName.get(test) === name);
    const first = tests.find((test) => !passed(test)) ?? tests[0];
    const hinted = scheme.filter(({ hint }) => hint !== undefined);
    const row =
      hinted.find((criterion) =>
        first ? selectedTests(criterion, publicTests).includes(first) : takesEveryTest(criterion),
      ) ?? hinted.find(({ kind, select }) => kind === 'tests' && findWord(select ?? '', name) >= 0);
    const place = routines.find(isStub) ?? routines[0];
    const at = place && { file: place.file, line: place.line };
    return {
      name,
      state: stateOf(routines, routines.filter(isStub).length, tests, isBlocked),
      at,
      tests,
      hint: row?.hint,
    };
  });
  const order = (step: Step): number =>
    exported.includes(step.name) ? placeInSpec(spec, step.name) : spec.length;
  return inTiers(
    steps.sort((a, b) => order(a) - order(b)),
    scheme,
    policy.tiers,
  );
}

/** What a game should warn of before it starts. */
export async function notReady(
  outline: Outline,
  files: Files,
): Promise<{ name: string; state: 'not started' | 'failing' }[]> {
  const { openExaminer } = await import('../runner/open-examiner');
  const examiner = await openExaminer({ jobs: 1 });
  try {
    const { coverage } = await runTests(examiner, outline, files);
    return stepsOf(outline, files, coverage?.tests ?? []).flatMap(({ name, state }) =>
      state === 'not started' || state === 'failing' ? [{ name, state }] : [],
    );
  } finally {
    await examiner.close();
  }
}
