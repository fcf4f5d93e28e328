import type { Slip } from '../../../starter/shared/slips/slip';
import type { Brief } from '../authoring/brief';
import type { Evidence, Finding, OwnTestResult, TestName } from '../checks/evidence';
import { rolesOf } from '../course/file-roles';
import { hintForTest } from '../course/hints';
import { selectedTests } from '../course/scheme';
import { oneLine } from '../basics/terminal-text';
import { count } from '../basics/words';
import { failureLines, placeLines, type Setting, slipLines } from './failure-view';
import type { Paint } from './paint';
import { passed, type State, type Step } from './progress';
import type { UnrunFile } from './unrun-tests';

/** Everything that one run of `check` found. Types, lint and structure arrive after the tests. */
export interface Report {
  readonly brief: Brief;
  readonly steps: readonly Step[];
  readonly evidence: Evidence;
  readonly refused: readonly Finding[];
  /** What is behind the first syntax fault. */
  readonly syntaxSlip?: Slip;
  /** Lines that are nearly always mistakes, though no test may show it. */
  readonly suspects: readonly Slip[];
  /** Calls that broke a contract of the game, other than in a function's own public tests. */
  readonly breaches: readonly OwnTestResult[];
  /** How many of the student's tests are copies of public ones. They are not in the evidence. */
  readonly copies: number;
  readonly unrun: readonly UnrunFile[];
  /** The one function that the report has been cut down to. */
  readonly focus?: string;
}

const WIDEST_BAR = 30;
const NARROWEST_BAR = 5;
export const isDone = ({ state }: Step): boolean => state === 'passing' || state === 'written';
export const indented = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);
export const titleOf = ({ titles, file }: TestName): string => oneLine(titles.join(' > ') || file);

function stepLine({ name, state, tests }: Step, width: number, paint: Paint): string {
  const looks: Record<State, [string, Paint['dim']]> = {
    passing: ['[ok]', paint.good],
    written: ['[ok]', paint.good],
    failing: ['[!!]', paint.bad],
    'not started': ['[  ]', paint.dim],
  };
  const [box, colour] = looks[state];
  const tally = `${tests.filter(passed).length} of ${count(tests.length, 'public test')}`;
  const note =
    state === 'written' ? 'no public test' : state === 'not started' || tests.length === 0 ? '' : tally;
  return `  ${colour(box)} ${oneLine(name).padEnd(width)}  ${colour(note ? state.padEnd(9) : state)}${note && paint.dim(note)}`;
}

export function titleLine({ brief, steps }: Report, paint: Paint, columns: number): string {
  if (steps.length === 0) return paint.bold(oneLine(brief.title));
  const done = steps.filter(isDone).length;
  const [title, tally] = [oneLine(brief.title), `${done} of ${steps.length}`];
  const width = Math.max(NARROWEST_BAR, Math.min(WIDEST_BAR, columns - `${title}  []  ${tally}`.length));
  const filled = Math.floor((width * done) / Math.max(1, steps.length));
  const bar = `[${paint.good('#'.repeat(filled))}${paint.dim('-'.repeat(width - filled))}]`;
  return `${paint.bold(title)}  ${bar}  ${tally}`;
}

export function stepLines({ steps }: Report, paint: Paint, isShort: boolean): string[] {
  const width = Math.max(0, ...steps.map(({ name }) => oneLine(name).length));
  const shown = isShort ? steps.filter((step) => !isDone(step)).slice(0, 3) : steps;
  return shown.map((step) => stepLine(step, width, paint));
}

/** The one thing to do next, in full, and the hint that goes with it. */
export interface Next {
  readonly lines: readonly string[];
  readonly hint?: string;
  /** Whether it is something to mend, and not something still to write. */
  readonly isFault: boolean;
  /** The test whose failure it shows. */
  readonly failure?: OwnTestResult;
}

export function hintFor(
  failure: OwnTestResult,
  { brief: { scheme, hints }, evidence }: Report,
): string | undefined {
  const tests = (evidence.coverage?.tests ?? []).filter(({ given }) => given);
  const row = scheme.find((criterion) => selectedTests(criterion, tests).includes(failure));
  return row && hintForTest(hints, row, failure.titles);
}

/** The failure that tells most. A test that only meets a stub tells nothing. */
export function tellingFailure({ state, tests }: Step): OwnTestResult | undefined {
  const failures = tests.filter(
    ({ verdict }) =>
      verdict.kind === 'stopped' || (verdict.kind === 'failed' && verdict.cause !== 'not-written'),
  );
  return state === 'failing' ? (failures.find(({ slip }) => slip) ?? failures[0]) : undefined;
}

export function nextOf(report: Report, setting: Setting): Next {
  const { brief, steps, evidence, syntaxSlip, suspects } = report;
  const next = (title: string, body: string[], hint?: string): Next => ({
    lines: [setting.paint.bold(`Next: ${title}`), ...indented(body)],
    hint,
    isFault: true,
  });
  const [fault] = evidence.syntax;
  if (fault) {
    const cause = syntaxSlip
      ? slipLines(syntaxSlip, setting)
      : [oneLine(fault.message), ...placeLines(fault, setting)];
    const cost = fault.rescued ? `${oneLine(fault.rescued)} cannot run` : 'nothing in its file can run';
    return next('mend a syntax error', [...cause, `Until then, ${cost}.`]);
  }
  const tests = evidence.coverage?.tests ?? [];
  const unloaded = tests.find(({ titles }) => titles.length === 0);
  if (unloaded) {
    const file = oneLine(unloaded.slip?.at?.file ?? unloaded.file);
    return { ...next(`${file} does not load`, failureLines(unloaded, setting)), failure: unloaded };
  }

  const step = steps.find(tellingFailure) ?? steps.find((candidate) => !isDone(candidate));
  const failure =
    step?.state === 'failing'
      ? (tellingFailure(step) ?? step.tests.find((test) => !passed(test)))
      : undefined;
  if (step && failure) {
    const at = failure.slip?.at ?? (failure.verdict.kind === 'passed' ? undefined : failure.verdict.at);
    const isPlaced = rolesOf(brief.materials.shape).isProgram(at?.file ?? '');
    const home = step.at && !isPlaced ? placeLines(step.at, setting) : [];
    const body = [...failureLines(failure, setting), ...home];
    return { ...next(titleOf(failure), body, hintFor(failure, report) ?? step.hint), failure };
  }
  const [breach] = report.breaches;
  if (breach) return next(`a call in ${titleOf(breach)}`, failureLines(breach, setting));
  const own = tests.find((test) => !passed(test));
  if (step) {
    const verb = step.state === 'failing' ? 'finish' : 'write';
    const body = [...(step.at ? placeLines(step.at, setting) : []), 'The spec says what it must do.'];
    return { ...next(`${verb} ${oneLine(step.name)}`, body, step.hint), isFault: false };
  }
  if (own)
    return { ...next(`your own test fails: ${titleOf(own)}`, failureLines(own, setting)), failure: own };
  const [unrun] = report.focus ? [] : report.unrun;
  if (unrun)
    return next(`${oneLine(setting.prefix + unrun.file)} holds tests that do not run`, [
      oneLine(unrun.remedy),
    ]);
  const [assumed] = evidence.practice?.assumptions ?? [];
  if (assumed) {
    const cost = brief.materials.checks.includes('mutants')
      ? ' Until then, it earns nothing for catching faults.'
      : '';
    return next(`your test asks for more than the spec does: ${titleOf(assumed.test)}`, [
      oneLine(
        `The spec leaves open ${assumed.what}. This test passes with your choice, but fails with another that is just as right.`,
      ),
      ...(assumed.at ? placeLines(assumed.at, setting) : []),
      `Make it accept every right answer: sort a list before you compare it, or test what all right answers share.${cost}`,
    ]);
  }
  if (suspects.length > 0)
    return next('look at a line that the tests here let pass', slipLines(suspects[0], setting));
  if (report.focus) return { lines: [], isFault: false };
  if (tests.length + steps.length === 0)
    return {
      lines: ['There is no test here to say how far you are. The spec says what to write.'],
      isFault: false,
    };
  const praise = tests.length > 0 ? 'Every test here passes.' : 'No stub is left.';
  const lines = [setting.paint.good(`${praise} Look for cases in the spec that no test tries yet.`)];
  return { lines, isFault: false };
}
