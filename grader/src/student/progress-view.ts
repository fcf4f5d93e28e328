import type { Brief } from '../authoring/brief';
import type { Evidence, Finding, OwnTestResult } from '../checks/evidence';
import { rolesOf } from '../course/file-roles';
import { oneLine } from '../basics/terminal-text';
import { count } from '../basics/words';
import { failureLines, placeLines, type Setting } from './failure-view';
import { type Paint, wrap } from './paint';
import { passed, type State, type Step } from './progress';

/** Everything that one run of `check` found. Types, lint and structure arrive after the tests. */
export interface Report {
  readonly brief: Brief;
  readonly steps: readonly Step[];
  readonly evidence: Evidence;
  readonly refused: readonly Finding[];
}

const BAR_WIDTH = 30;
const isDone = ({ state }: Step): boolean => state === 'passing' || state === 'written';
const indented = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);
export const titleOf = ({ titles, file }: OwnTestResult): string => oneLine(titles.join(' > ') || file);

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

export function stepLines({ brief, steps }: Report, paint: Paint, isShort: boolean): string[] {
  const done = steps.filter(isDone).length;
  const filled = Math.floor((BAR_WIDTH * done) / Math.max(1, steps.length));
  const bar = `[${paint.good('#'.repeat(filled))}${paint.dim('-'.repeat(BAR_WIDTH - filled))}]`;
  const width = Math.max(0, ...steps.map(({ name }) => oneLine(name).length));
  const shown = isShort ? steps.filter((step) => !isDone(step)).slice(0, 3) : steps;
  const head = `${paint.bold(oneLine(brief.title))}  ${bar}  ${done} of ${steps.length}`;
  return [head, ...(isShort ? [] : ['']), ...shown.map((step) => stepLine(step, width, paint))];
}

/** The one thing to do next, in full, and the hint that goes with it. */
export function nextLines(
  { brief, steps, evidence }: Report,
  setting: Setting,
): { lines: string[]; hint?: string } {
  const next = (title: string, body: string[], hint?: string): ReturnType<typeof nextLines> => ({
    lines: [setting.paint.bold(`Next: ${title}`), ...indented(body)],
    hint,
  });
  const [fault] = evidence.syntax;
  if (fault) {
    const cost = fault.rescued
      ? `Until then, ${fault.rescued} cannot run.`
      : 'Until then, nothing in its file can run.';
    return next('mend a syntax error', [
      oneLine(fault.message),
      ...placeLines(fault, setting),
      oneLine(cost),
    ]);
  }
  const tests = evidence.coverage?.tests ?? [];
  const unloaded = tests.find(({ titles }) => titles.length === 0);
  if (unloaded) return next(`${titleOf(unloaded)} does not load`, failureLines(unloaded, setting));

  const step = steps.find((candidate) => !isDone(candidate));
  const failure = step?.state === 'failing' ? step.tests.find((test) => !passed(test)) : undefined;
  if (step && failure) {
    const isPlaced =
      failure.verdict.kind !== 'passed' &&
      rolesOf(brief.materials.shape).isProgram(failure.verdict.at?.file ?? '');
    const home = step.at && !isPlaced ? placeLines(step.at, setting) : [];
    return next(titleOf(failure), [...failureLines(failure, setting), ...home], step.hint);
  }
  if (step) {
    const verb = step.state === 'failing' ? 'finish' : 'write';
    const body = [...(step.at ? placeLines(step.at, setting) : []), 'The spec says what it must do.'];
    return next(`${verb} ${oneLine(step.name)}`, body, step.hint);
  }
  const own = tests.find((test) => !passed(test));
  if (own) return next(`your own test fails: ${titleOf(own)}`, failureLines(own, setting));
  const praise = tests.length > 0 ? 'Every test here passes.' : 'No stub is left.';
  return {
    lines: wrap(`${praise} Look for cases in the spec that no test tries yet.`).map(setting.paint.good),
  };
}
