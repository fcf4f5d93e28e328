import { filesWhere, type Files } from '../../../basics/files';
import { oneLine } from '../../../basics/terminal-text';
import type { Materials } from '../../../course/assignment';
import { rolesOf } from '../../../course/file-roles';
import { canContainProjects, UNCONTAINED_MEANS } from '../../../sandbox/project-launch';
import type { TestResult } from '../../evidence';
import type { Plan } from '../../job';
import { GENEROUS, TIMED_OUT, type Allowance, type OwnProject, type RunSettings } from './own-project';
import { ownProject, programOf } from './project-files';
import { runOwnSuite, type OwnVerdict } from './run-suite';
import { verdictOf } from './verdicts';

/** The work may use this many times what the solution did, on top of the assignment's own limit. */
const MARGIN = 3;
/** Longer than any runner's default timeout, whose message says more. */
const LEAST_IDLE_MS = 15_000;
const READS_THE_CLOCK =
  /\b(set(Timeout|Interval)|Date\.now|performance\.now|hrtime|waitFor\w*|waitUntil|find(All)?By\w+|timeout|sleep|delay)\s*[(:]|timers\/promises/;

const NOT_CONTAINED =
  'The suites under "together" need bubblewrap 0.8 or later, which is missing or cannot run here. ' +
  `docs/sandbox.md says how to set it up. With --uncontained they run without it. ${UNCONTAINED_MEANS}`;

export interface TogetherResults {
  readonly tests: readonly TestResult[];
  /** Whether a busy machine could have caused any of the failures. */
  readonly timed: boolean;
}

export interface TogetherSurvey extends TogetherResults {
  readonly faults: readonly string[];
  readonly allowances: NonNullable<Plan['allowances']>;
}

function settingsFor({ root, limits }: Materials, allowance: Allowance): RunSettings {
  return { contained: canContainProjects(), allowance, memoryMb: limits.memoryMb, hidden: [root] };
}

function allowanceFrom(used: Allowance, { limits }: Materials): Allowance {
  const cpuMs = limits.cpuSeconds * 1000;
  return {
    loadMs: MARGIN * used.loadMs + 2 * cpuMs,
    stepMs: MARGIN * used.stepMs + cpuMs,
    idleMs: MARGIN * used.idleMs + Math.max(LEAST_IDLE_MS, 15 * cpuMs),
  };
}

/** Any failure may be the clock's if the suite or a helper waits on it. So may a process that ended for no known reason. */
function isTimed(tests: readonly OwnVerdict[], project: OwnProject, { solution, shape }: Materials): boolean {
  const testCode = filesWhere(solution, (file) => rolesOf(shape).isTestCode(file) && file in project.files);
  const waits = Object.values(testCode).some((text) => READS_THE_CLOCK.test(text));
  return tests.some(({ status, cut, message = '' }) => {
    if (status !== 'failed') return false;
    if (cut !== undefined) return cut === 'wall-clock' || cut === 'exited';
    return waits || TIMED_OUT.test(message);
  });
}

function resultsOf(file: string, tests: readonly OwnVerdict[], program: Files): TestResult[] {
  const together = canContainProjects() ? 'contained' : 'uncontained';
  return tests.map((test) => ({
    file,
    titles: test.titles,
    verdict: verdictOf(test, program),
    together,
    ...(test.starved && { starved: true }),
  }));
}

/** Runs the suites under `together` on the solution, to learn what tests there are and what they need. */
export async function surveyTogether(
  materials: Materials,
  mayBeUncontained: boolean,
): Promise<TogetherSurvey> {
  const { id, solution, together = [] } = materials;
  const survey = { tests: [] as TestResult[], faults: [] as string[], timed: false, allowances: {} };
  if (!canContainProjects() && !mayBeUncontained) return { ...survey, faults: [NOT_CONTAINED] };
  for (const file of together) {
    const project = ownProject(materials, solution, file);
    const { tests, failure, used } = await runOwnSuite(project, file, settingsFor(materials, GENEROUS));
    if (tests.length === 0) {
      const why = oneLine((failure || 'It has no tests.').replace(/\s+/g, ' '), 600);
      survey.faults.push(`solution/${id}/${file}: the project's own runner cannot run this suite. ${why}`);
    }
    const run = tests.filter(({ status }) => status !== 'skipped');
    survey.tests.push(...resultsOf(file, run, solution));
    survey.timed ||= isTimed(run, project, materials);
    Object.assign(survey.allowances, { [file]: allowanceFrom(used, materials) });
  }
  return survey;
}

/** Runs them on a submission. Every one of their tests in the plan gets a verdict. */
export async function checkTogether(
  materials: Materials,
  files: Files,
  plan: Plan,
  { assertions, uncontained }: { readonly assertions: boolean; readonly uncontained: boolean },
): Promise<TogetherResults> {
  if (!canContainProjects() && !uncontained) throw new Error(NOT_CONTAINED);
  const results: TestResult[] = [];
  let timed = false;
  for (const [file, allowance] of Object.entries(plan.allowances ?? {})) {
    const expected = plan.tests.filter((test) => test.file === file).map(({ titles }) => titles);
    if (expected.length === 0) continue;
    const project = ownProject(materials, files, file);
    const { tests } = await runOwnSuite(project, file, settingsFor(materials, allowance), expected);
    results.push(...resultsOf(file, tests, programOf(materials, files)));
    timed ||= isTimed(tests, project, materials);
  }
  // The runner's assertions cannot be switched off, so those that failed are passed over instead.
  const passOver = (test: TestResult): TestResult =>
    test.verdict.kind === 'failed' && test.verdict.cause === 'wrong-result'
      ? { ...test, verdict: { kind: 'passed' } }
      : test;
  return { tests: assertions ? results : results.map(passOver), timed };
}
