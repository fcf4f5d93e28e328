import { terminalSafe } from '../basics/terminal-text';
import type { TestName } from '../checks/evidence';
import type { Paint } from './paint';
import { type Report, titleOf } from './progress-view';

const LONGEST_LINE = 400;
const MOST_LINES = { all: 10, focused: 100 };

/** What was printed in the tests, but for `shown`, whose failure has been given in full. */
export function printedLines(
  report: Report,
  shown: TestName | undefined,
  paint: Paint,
  command: string,
): string[] {
  const { coverage, practice } = report.evidence;
  const printed = [
    ...(coverage?.tests ?? []).flatMap((test) =>
      test.output && test !== shown ? [{ test, text: test.output }] : [],
    ),
    ...(practice?.printed ?? []),
  ];
  const lines = printed.flatMap(({ test, text }) => [
    `  ${paint.dim(test.titles.length > 0 ? `In ${titleOf(test)}` : `As ${titleOf(test)} was loading`)}`,
    ...text
      .replace(/\n$/, '')
      .split('\n')
      .map(
        (line) =>
          `    ${terminalSafe(line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line)}`,
      ),
  ]);
  if (lines.length === 0) return [];
  const most = report.focus ? MOST_LINES.focused : MOST_LINES.all;
  const advice = report.focus ? '' : ` For one function's, run: ${command}`;
  const more =
    lines.length > most ? [`  ${paint.dim(`… and ${lines.length - most} more lines.${advice}`)}`] : [];
  return [paint.bold('Your code printed:'), ...lines.slice(0, most), ...more];
}
