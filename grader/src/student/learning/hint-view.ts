import { oneLine, terminalSafe } from '../../basics/terminal-text';
import type { HintSteps } from '../../course/hint-steps';
import { rulePassage, rulesCitedBy } from '../../reports/feedback/spec-rule';
import type { Paint } from '../paint';
import type { Step } from '../progress';
import { hintFor, indented, isDone, type Report, tellingFailure, titleOf } from '../progress-view';
import type { StudentProject } from '../project';
import { wrapLines } from '../window';
import { commandFor } from './command-text';

export const LAST_STEP = 3;

const OFFERS = ['For the rule', 'For a call to try'];
function ruleLines(spec: string, rules: readonly string[]): string[] {
  const passages = rules.flatMap((rule) => rulePassage(spec, rule) ?? []);
  if (passages.length === 0) return ['Read what the spec says of it, a sentence at a time.'];
  return terminalSafe(passages.join('\n\n')).split('\n');
}

/** A command is not wrapped, so that it can be copied. */
function callLines(project: StudentProject, rows: readonly HintSteps[], columns: number): string[] {
  if (rows.length === 0) {
    const advice = `Take the call from its public test or from the spec, and give it to: ${commandFor(project, 'try')}`;
    return wrapLines(indented([advice]), columns);
  }
  return rows.flatMap(({ call, gives }) => [
    `  ${commandFor(project, 'try', `"${terminalSafe(call)}"`)}`,
    ...wrapLines([`    should give ${oneLine(gives)}`], columns),
  ]);
}

/** A hint as far as `depth`: a question, then the rule, then a call to try. */
export function hintLines(
  project: StudentProject,
  report: Report,
  step: Step,
  { name, depth }: { readonly name?: string; readonly depth: number },
  { paint, columns }: { readonly paint: Paint; readonly columns: number },
): string[] {
  const { spec, hintSteps = [] } = project.brief;
  const failure = tellingFailure(step);
  const ofStep = hintSteps.filter((row) => row.name === step.name);
  const cited = (failure ? [failure] : ofStep.length > 0 ? [] : step.tests).flatMap(rulesCitedBy);
  const ofRule = ofStep.filter(({ rule }) => cited.includes(rule));
  const rows = ofRule.length > 0 ? ofRule : ofStep;
  const rules = [...new Set(cited.length > 0 ? cited : rows.map(({ rule }) => rule))];

  const asked = rows.map(({ question }) => question);
  const first = (failure && (hintFor(failure, report) ?? ofRule[0]?.question)) ?? step.hint ?? asked[0];
  const questions =
    isDone(step) && asked.length > 0 ? asked : [first ?? 'What is it given, and what must it give back?'];
  const standing = failure
    ? `This test fails: ${titleOf(failure)}`
    : isDone(step)
      ? 'No public test of it fails, but the hidden tests try more.'
      : 'It is still to be written.';

  const section = (title: string, lines: readonly string[]): string[] => [
    '',
    paint.warn(title),
    ...wrapLines(indented(lines), columns),
  ];
  const deeper = commandFor(project, 'hint', [name, depth + 1].filter(Boolean).join(' '));
  return [
    ...wrapLines([paint.bold(`A hint for ${oneLine(step.name)}`), standing], columns),
    ...section(
      '1. Ask yourself',
      questions.map((question) => oneLine(question)),
    ),
    ...(depth >= 2 ? section('2. Read the rule', ruleLines(spec, rules)) : []),
    ...(depth >= 3 ? ['', paint.warn('3. Try a call'), ...callLines(project, rows, columns)] : []),
    ...(depth < LAST_STEP ? ['', paint.dim(`${OFFERS[depth - 1]}, run: ${deeper}`)] : []),
  ];
}
