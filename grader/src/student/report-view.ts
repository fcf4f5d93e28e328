import type { Files } from '../basics/files';
import { oneLine } from '../basics/terminal-text';
import { withFittingFindings } from '../checks/shared/slips/fitting-findings';
import { checkRows, rowLines, unknownLines } from './checks-view';
import { testLines } from './focus';
import { commandFor } from './learning/command-text';
import type { Paint } from './paint';
import { printedLines } from './printed-view';
import { nextOf, type Report, stepLines, titleLine } from './progress-view';
import type { StudentProject } from './project';

export interface ViewOptions {
  readonly paint: Paint;
  readonly showHint: boolean;
  /** How to ask for the hint, such as "press h". */
  readonly askForHint: string;
  readonly columns: number;
}

/** A report as lines that are not yet wrapped. */
export interface View {
  readonly whole: readonly string[];
  /** Without what is finished, and with what matters most first, so that its end can be cut off. */
  readonly short: readonly string[];
  /** Whether there is something to mend. */
  readonly isFault: boolean;
}

function spaced(...sections: (readonly string[])[]): string[] {
  return sections
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
}

export function viewOf(
  report: Report,
  project: StudentProject,
  files: Files,
  { paint, showHint, askForHint, columns }: ViewOptions,
): View {
  const { starter, limits } = project.brief.materials;
  const setting = { files: { ...starter, ...files }, prefix: project.prefix, limits, paint };
  const slips = (report.evidence.coverage?.tests ?? []).flatMap(({ slip }) => slip ?? []);
  const fitted = { ...report, evidence: withFittingFindings(report.evidence, slips) };
  const rows = report.focus ? [] : checkRows(fitted, project.prefix);
  const next = nextOf(report, setting);
  const isFinished = report.steps.every(({ state }) => state === 'passing' || state === 'written');
  const unmet =
    isFinished && !next.isFault ? rows.find((row) => row.isGood === false && row.hint) : undefined;
  const hint = next.hint ?? unmet?.hint;
  const topic = unmet ? ` on ${unmet.label.toLowerCase()}` : '';
  const hintLines = showHint
    ? [paint.warn(hint ? `Hint: ${oneLine(hint)}` : 'There is no hint for this.')]
    : [];
  const offer = hint && !showHint ? [paint.dim(`For a hint${topic}, ${askForHint}`)] : [];

  const printed = printedLines(report, next.failure, paint, commandFor(project, 'check', 'NAME'));
  const task = spaced(next.lines, hintLines, offer);
  if (report.focus) {
    const [heading, tests] = [
      [paint.bold(oneLine(`${report.brief.title}: ${report.focus}`))],
      testLines(report, paint),
    ];
    const rest = [
      paint.dim(`For types, style and the other functions, run: ${commandFor(project, 'check')}`),
    ];
    return {
      whole: spaced(heading, tests, task, printed, rest),
      short: spaced(heading, hintLines, next.lines, offer, printed, tests),
      isFault: next.isFault,
    };
  }
  const title = [titleLine(report, paint, columns)];
  const hasOwnTests = report.evidence.coverage?.tests.some(({ given }) => !given);
  const canPractise =
    isFinished && !next.isFault && hasOwnTests && report.brief.materials.checks.includes('mutants');
  const practise = canPractise
    ? [paint.dim(`To see what your tests miss, run: ${commandFor(project, 'check', '--mutate')}`)]
    : [];
  const standing = spaced(
    stepLines(report, paint, false),
    rowLines(rows, setting, false),
    unknownLines(report).map(paint.dim),
  );
  const faultyRows = rowLines(
    rows.filter(({ isGood }) => isGood === false),
    setting,
    true,
  );
  return {
    whole: next.isFault
      ? spaced(title, task, printed, standing)
      : spaced(title, standing, printed, task, practise),
    short: spaced(title, hintLines, next.lines, offer, printed, stepLines(report, paint, true), faultyRows),
    isFault: next.isFault,
  };
}
