import { findWord, routinesOf } from '../authoring/declarations';
import type { Files } from '../basics/files';
import { InputError } from '../basics/input-error';
import { oneLine } from '../basics/terminal-text';
import { type TestName, testKey } from '../checks/evidence';
import { functionOf } from '../course/hint-steps';
import { whatWasMeant } from './meant-name';
import type { Paint } from './paint';
import { passed } from './progress';
import { type Report, titleOf } from './progress-view';

/** @throws InputError unless it is a step of the work, or a function or class in it. */
export function requireKnown(
  name: string,
  { steps, brief }: Pick<Report, 'steps' | 'brief'>,
  files: Files,
): void {
  const routines = routinesOf({ ...brief.materials.starter, ...files }, brief.materials.shape);
  const names = [
    ...new Set([...steps.map((step) => functionOf(step.name)), ...routines.map(({ owner }) => owner)]),
  ];
  if (!names.includes(name))
    throw new InputError(
      `There is no "${oneLine(name)}" to check.${whatWasMeant(name, names, brief.materials)}`,
    );
}

/** The part of a report that is about one function: its public tests, and the student's that name it in a title. */
export function focusedOn(name: string, report: Report): Report {
  const { coverage, practice } = report.evidence;
  const steps = report.steps.filter((step) => functionOf(step.name) === name);
  const ofSteps = new Set(steps.flatMap(({ tests }) => tests.map(testKey)));
  const others = new Set(report.steps.flatMap(({ tests }) => tests.map(testKey)));
  const isAbout = (test: TestName): boolean =>
    test.titles.length === 0 ||
    ofSteps.has(testKey(test)) ||
    (!others.has(testKey(test)) && findWord(test.titles.join(' '), name) >= 0);
  return {
    ...report,
    focus: name,
    steps,
    suspects: [],
    breaches: report.breaches.filter(
      ({ verdict }) => verdict.kind === 'failed' && verdict.call?.name === name,
    ),
    evidence: {
      syntax: report.evidence.syntax,
      coverage: coverage && { ...coverage, tests: coverage.tests.filter(isAbout) },
      practice: practice && {
        ...practice,
        printed: practice.printed.filter(({ test }) => isAbout(test)),
        assumptions: practice.assumptions.filter(({ test }) => isAbout(test)),
      },
    },
  };
}

/** Each test on a line of its own. */
export function testLines({ evidence, focus }: Report, paint: Paint): string[] {
  const tests = evidence.coverage?.tests ?? [];
  const lines = tests.map(
    (test) =>
      `  ${passed(test) ? paint.good('[ok]') : paint.bad('[!!]')} ${titleOf(test)}${test.given ? '' : paint.dim('  (yours)')}`,
  );
  return lines.length > 0 ? lines : [`  No test has ${focus} in its title.`];
}
