import { oneLine } from '../basics/terminal-text';
import { count, listOf } from '../basics/words';
import type { Status } from '../marking/mark';
import { wallClockDoubts } from '../marking/notes';
import type { Change } from '../store/changes';
import type { Attention, ClassResult, StudentResult } from '../store/class-result';
import { mean, median } from '../basics/statistics';

const statuses: readonly Status[] = ['error', 'unreadable', 'pending', 'graded', 'missing'];
const mostLines = 40;
const longestBar = 30;

function firstFew(lines: readonly string[], rest: string): string[] {
  const shown = lines.slice(0, mostLines).map((line) => `  ${oneLine(line, 600)}`);
  return lines.length > mostLines
    ? [...shown, `  … and ${lines.length - mostLines} more, in ${rest}`]
    : shown;
}

function someOf(students: readonly StudentResult[]): string {
  const ids = students.map(({ id }) => id);
  return listOf(ids.length > 8 ? [...ids.slice(0, 6), `${ids.length - 6} more`] : ids);
}

/** Who needs a person, the most pressing first. Plain blanks and absences take a line for the whole class. */
export function attentionIn(students: readonly StudentResult[], warnings: readonly string[]): Attention[] {
  const own = statuses.flatMap((status) =>
    students
      .filter(({ mark }) => mark.status === status)
      .flatMap(({ id, mark, evidence }) =>
        [...mark.attention, ...wallClockDoubts(evidence)].map((text) => ({ studentId: id, text })),
      ),
  );
  const waiting = students.filter(({ mark }) => mark.awaiting.length > 0);
  const missing = students.filter(({ mark }) => mark.status === 'missing');
  const general = [
    ...warnings,
    ...(waiting.length > 0 ? [`Marks are still to be entered in markers/ for ${someOf(waiting)}.`] : []),
    ...(missing.length > 0 ? [`Nothing was handed in by ${someOf(missing)}.`] : []),
  ];
  return [...general.map((text) => ({ text })), ...own];
}

function spreadLines(marks: readonly number[], total: number): string[] {
  if (marks.length === 0) return [];
  const tidy = (value: number): number => Number(value.toFixed(2));
  const bins = Array<number>(10).fill(0);
  for (const mark of marks) bins[Math.min(9, Math.floor(Number(((10 * mark) / total).toFixed(9))))]++;
  const scale = Math.min(1, longestBar / Math.max(...bins));
  const bars = bins.map((size, bin) => {
    const label = `${bin * 10}-${bin === 9 ? 100 : bin * 10 + 9}%`;
    return `  ${label.padStart(7)}  ${size === 0 ? '' : `${'#'.repeat(Math.ceil(size * scale))} ${size}`}`.trimEnd();
  });
  const sorted = marks.toSorted((a, b) => a - b);
  const figures = `mean ${tidy(mean(marks))}, median ${tidy(median(marks))}, lowest ${sorted[0]}, highest ${sorted.at(-1)}`;
  return [`Out of ${total}: ${figures}.`, ...(marks.length > 1 ? bars.reverse() : [])];
}

/** What `grade` prints at the end, as paragraphs of lines. `changes` is absent on a first run. */
export function summaryOf(
  { assignment, students, attention }: ClassResult,
  changes: readonly Change[] | undefined,
): string[][] {
  const tally = (['graded', 'pending', 'missing', 'unreadable', 'error'] as const).flatMap((status) => {
    const size = students.filter(({ mark }) => mark.status === status).length;
    return size > 0 ? `${size} ${status}` : [];
  });
  const marks = students.flatMap(({ mark }) => mark.mark ?? []);
  const moved = (changes ?? []).map(({ id, before, after, why }) => `${id}: ${before} → ${after} (${why})`);
  const needs = attention.map(({ studentId, text }) =>
    studentId === undefined ? text : `${studentId}: ${text}`,
  );
  const changeLines =
    moved.length > 0
      ? ['Changed since the last run:', ...firstFew(moved, 'changes.csv')]
      : ['No mark has changed since the last run.'];
  return [
    [
      `${oneLine(assignment.title)}, ${count(students.length, 'student')}: ${tally.join(', ')}.`,
      ...spreadLines(marks, assignment.total),
    ],
    ...(changes ? [changeLines] : []),
    needs.length > 0 ? ['Needs attention:', ...firstFew(needs, 'index.html')] : ['Nobody needs attention.'],
  ];
}
