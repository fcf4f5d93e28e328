import type { GradeResult } from '../app';
import { shownPath } from '../basics/paths';
import { mean, median } from '../basics/statistics';
import { oneLine } from '../basics/terminal-text';
import { count } from '../basics/words';

const mostLines = 40;
const longestBar = 30;

function firstFew(lines: readonly string[], rest: string): string[] {
  const shown = lines.slice(0, mostLines).map((line) => `  ${oneLine(line, 600)}`);
  return lines.length > mostLines
    ? [...shown, `  … and ${lines.length - mostLines} more, in ${rest}`]
    : shown;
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

function whereLines({ files }: GradeResult): string[] {
  const places = [
    ['Marks', files.marks],
    ['Class report', files.classReport],
    ['Feedback', files.feedback],
    ...(files.packs === undefined ? [] : [["Markers' packs", files.packs]]),
    ...files.newWorksheets.map((file) => ['New worksheet', file]),
  ];
  return places.map(([label, file]) => `${`${label}:`.padEnd(16)}${oneLine(shownPath(file))}`);
}

function quoted(word: string): string {
  if (process.platform === 'win32') return /^[\w.:\\/-]+$/.test(word) ? word : `"${word}"`;
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function nextLines({ out, files }: GradeResult): string[] {
  const typed = (name: string): string =>
    process.env.npm_lifecycle_event === 'grade' ? `npm run ${name} --` : `playmark ${name}`;
  const folder = `--out ${quoted(shownPath(out))}`;
  return [
    ...(files.packs === undefined ? [] : [`To mark at the desk: ${typed('desk')} ${folder}`]),
    `To grade again: ${typed('grade')} --again ${folder}`,
  ].map((line) => oneLine(line));
}

/** What `grade` prints at the end. */
export function summaryOf(result: GradeResult): string {
  const { assignment, students, attention, changes } = result;
  const tally = (['graded', 'pending', 'missing', 'unreadable', 'error'] as const).flatMap((status) => {
    const size = students.filter((student) => student.status === status).length;
    return size > 0 ? `${size} ${status}` : [];
  });
  const marks = students.flatMap(({ mark }) => mark ?? []);
  const moved = (changes ?? []).map(({ id, before, after, why }) => `${id}: ${before} → ${after} (${why})`);
  const needs = attention.map(({ studentId, text }) =>
    studentId === undefined ? text : `${studentId}: ${text}`,
  );
  const changeLines =
    moved.length > 0
      ? ['Changed since the last run:', ...firstFew(moved, 'changes.csv')]
      : ['No mark has changed since the last run.'];
  const paragraphs = [
    [
      `${oneLine(assignment.title)}, ${count(students.length, 'student')}: ${tally.join(', ')}.`,
      ...spreadLines(marks, assignment.total),
    ],
    ...(result.together ? [result.together.text.map((line) => oneLine(line))] : []),
    ...(changes ? [changeLines] : []),
    needs.length > 0 ? ['Needs attention:', ...firstFew(needs, 'index.html')] : ['Nobody needs attention.'],
    [...result.remarks.map((line) => oneLine(line)), ...whereLines(result), ...nextLines(result)],
  ];
  return paragraphs.map((lines) => `\n${lines.join('\n')}\n`).join('');
}
