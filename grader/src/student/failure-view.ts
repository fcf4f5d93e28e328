import { slipWords, type Slip } from '../../../starter/shared/slips/slip';
import type { Call, Shown, SourceLine, TestResult, Verdict } from '../checks/evidence';
import type { Limits } from '../course/assignment';
import type { Files } from '../basics/files';
import { oneLine, terminalSafe } from '../basics/terminal-text';
import { lackInWords } from '../marking/lacked-package';
import type { Paint } from './paint';

type Grid = NonNullable<Shown['grid']>;

export interface Setting {
  readonly files: Files;
  readonly prefix: string;
  readonly limits: Limits;
  readonly paint: Paint;
}

const MOST_LINES = 40;
const LONGEST_VALUE = 66;

function textLines(text: string, most = MOST_LINES): string[] {
  const lines = text.trimEnd().split('\n');
  const shown = lines
    .slice(0, most)
    .map((line) => terminalSafe(line.length > 400 ? `${line.slice(0, 400)}…` : line));
  return lines.length > most ? [...shown, `… and ${lines.length - most} more lines`] : shown;
}

/** Rows of equal width. A cell that differs from the one in `other` stands in brackets. */
function drawGrid(grid: Grid, other: Grid): string[] {
  const width = [...grid, ...other].flat().reduce((most, cell) => Math.max(most, oneLine(cell).length), 1);
  return grid.map((row, y) =>
    row
      .map((cell, x) => {
        const text = oneLine(cell).padStart(width);
        return cell === other[y]?.[x] ? ` ${text} ` : `[${text}]`;
      })
      .join(''),
  );
}

function compareGrids(expected: Grid, actual: Grid, paint: Paint): string[] {
  const left = [' Expected', ...drawGrid(expected, actual)];
  const right = [' Yours', ...drawGrid(actual, expected)];
  const width = Math.max(...left.map((line) => line.length)) + 4;
  const mark = (line: string, colour: Paint['bad']): string =>
    line.replace(/\[[^\]]*\]/g, (cell) => colour(cell));
  const fits = width + Math.max(...right.map((line) => line.length)) <= 76;
  const rows = fits
    ? Array.from(
        { length: Math.max(left.length, right.length) },
        (_, y) => mark((left[y] ?? '').padEnd(width), paint.good) + mark(right[y] ?? '', paint.bad),
      )
    : [...left.map((line) => mark(line, paint.good)), '', ...right.map((line) => mark(line, paint.bad))];
  return [...rows.map((row) => row.trimEnd()), paint.dim('Cells that differ are in [brackets].')];
}

function callLines({ name, args }: Call): string[] {
  const grids = args.flatMap(({ grid }) => (grid ? [grid] : []));
  const label = (grid: Grid): string => (grids.length === 1 ? 'grid' : `grid${grids.indexOf(grid) + 1}`);
  const shown = args.map(({ grid, text }) =>
    grid ? label(grid) : oneLine(text.replace(/\s*\n\s*/g, ' '), 120),
  );
  return [
    `The last call was ${oneLine(name)}(${shown.join(', ')})`,
    ...grids.flatMap((grid) => [
      `where ${label(grid)} is`,
      ...drawGrid(grid, grid).map((row) => row.trimEnd()),
    ]),
    '',
  ];
}

function whyStopped(limit: Extract<Verdict, { kind: 'stopped' }>['limit'], limits: Limits): string {
  return {
    time: `It was stopped after ${limits.cpuSeconds} s. Is there a loop that never ends?`,
    memory: `It was stopped for using over ${limits.memoryMb} MB. Does a list grow for ever?`,
    output: 'It was stopped for printing too much. Is there a console.log in a loop that never ends?',
    traffic:
      'It was stopped for making more calls or timers than the sandbox allows. Does a timer never end?',
    'wall-clock':
      'It was stopped after a long wait. Is there a loop that never ends, or is this computer very busy?',
  }[limit];
}

/** `src/a.ts:3`, and the line itself. */
export function placeLines(at: SourceLine, { files, prefix, paint }: Setting): string[] {
  const source = files[at.file]?.split('\n')[at.line - 1]?.trim();
  return [oneLine(`${prefix}${at.file}:${at.line}`) + (source ? paint.dim(`  ${oneLine(source, 100)}`) : '')];
}

/** A common mistake: what it is, where, and what to do. */
export function slipLines(slip: Slip, setting: Setting): string[] {
  const { title, advice } = slipWords(slip);
  return [
    setting.paint.bad(oneLine(`${slip.isSuspect ? 'Likely cause' : 'Cause'}: ${title}`)),
    ...(slip.at ? placeLines(slip.at, setting) : []),
    ...(slip.error ? [oneLine(`It says: ${slip.error}`, 300)] : []),
    oneLine(advice),
  ];
}

/** Two short values say it better than Jest's message, which names its own matcher. */
function messageLines({ message, expected, actual }: Extract<Verdict, { kind: 'failed' }>): string[] {
  const [wanted, got] = [expected, actual].map((value) => value?.text.replace(/\s*\n\s*/g, ' '));
  const isShort = wanted && got && wanted !== got && Math.max(wanted.length, got.length) <= LONGEST_VALUE;
  const isPlain = isShort && !/toBeCloseTo|toMatchObject/.test(message.split('\n')[0]);
  return isPlain ? [`Expected: ${oneLine(wanted)}`, `Yours:    ${oneLine(got)}`] : textLines(message);
}

/** All that is known of why a test did not pass, with its cause first if that was found. */
export function failureLines(test: TestResult, setting: Setting): string[] {
  const { slip, verdict } = test;
  if (slip === undefined) return symptomLines(test, setting);
  const cause = slipLines(slip, setting);
  if (slip.isSuspect) return [...cause, '', ...symptomLines(test, setting)];
  // An error about an import is in the compiler's names, which the student never wrote.
  const isTelling = verdict.kind === 'failed' && !slip.error && !/export|^missing-function/.test(slip.kind);
  const said = isTelling
    ? [setting.paint.dim(oneLine(`It says: ${verdict.message.split('\n')[0]}`, 300))]
    : [];
  const stopped =
    verdict.kind === 'stopped'
      ? [setting.paint.dim(whyStopped(verdict.limit, setting.limits).replace(/\. .*/, '.'))]
      : [];
  return [...cause, ...said, ...stopped, ...printedLines(test)];
}

function printedLines({ output }: TestResult): string[] {
  return output ? ['', 'Your code printed:', ...textLines(output, 10).map((line) => `  ${line}`)] : [];
}

function symptomLines(test: TestResult, setting: Setting): string[] {
  const { verdict } = test;
  if (verdict.kind === 'passed') return [];
  const lines = verdict.call ? callLines(verdict.call) : [];
  if (verdict.kind === 'stopped') lines.push(whyStopped(verdict.limit, setting.limits));
  else if (verdict.expected?.grid && verdict.actual?.grid && verdict.expected.text !== verdict.actual.text) {
    lines.push(...compareGrids(verdict.expected.grid, verdict.actual.grid, setting.paint));
  } else lines.push(...messageLines(verdict));
  if (verdict.lacks) lines.push(`It reached for ${lackInWords(verdict.lacks)}.`);
  if (verdict.at) lines.push('', ...placeLines(verdict.at, setting));
  return [...lines, ...printedLines(test)];
}
