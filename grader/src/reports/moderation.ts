import type { SheetRow } from '../course/sheets';
import { compareText } from '../basics/words';
import { linesJustAbove } from '../marking/borderlines';
import { isCurrent, settle, valueOf, type Column } from '../marking/manual';
import type { Case } from '../marking/mark-student';
import { sheetColumns } from '../marking/score-criterion';
import type { Block } from './blocks';
import type { ClassResult, StudentResult } from '../store/class-result';
import { mean, standardDeviation } from '../basics/statistics';

type Marked = readonly [StudentResult, Case];

function table(title: string, about: string, header: readonly string[], rows: readonly string[][]): Block[] {
  if (rows.length === 0) return [];
  return [
    { kind: 'heading', level: 3, text: title },
    { kind: 'paragraph', text: about },
    { kind: 'table', header, rows },
  ];
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The first marker's own marks as a percentage, before any agreement or override, if they have given them all. */
export function firstMarking(facts: Case, columns: readonly Column[]): number | undefined {
  const rows = facts.rows.filter(({ role }) => role === 'first');
  const values = columns
    .map((column) => settle(column, { ...facts, rows }))
    .flatMap((state) => (state.kind === 'given' ? state.value : []));
  return values.length < columns.length
    ? undefined
    : (100 * sum(values)) / sum(columns.map(({ most }) => most));
}

function automaticShare({ mark }: StudentResult): number {
  const automatic = mark.criteria.filter(({ kind }) => kind !== 'manual');
  return (
    (100 * sum(automatic.map(({ earned }) => earned ?? 0))) / (sum(automatic.map(({ outOf }) => outOf)) || 1)
  );
}

function markerRows(marked: readonly Marked[], columns: readonly Column[]): string[][] {
  const markers = new Map<string, { given: number[]; automatic: number[] }>();
  for (const [student, facts] of columns.length > 0 ? marked : []) {
    const given = firstMarking(facts, columns);
    if (given === undefined) continue;
    const name = student.marker ?? 'All markers';
    const figures = markers.get(name) ?? { given: [], automatic: [] };
    figures.given.push(given);
    figures.automatic.push(automaticShare(student));
    markers.set(name, figures);
  }
  const described = (values: number[]): string[] =>
    [mean(values), standardDeviation(values)].map((value) => value.toFixed(1));
  return [...markers]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, { given, automatic }]) => [
      name,
      String(given.length),
      ...described(given),
      ...described(automatic),
    ]);
}

function secondMarkingRows([student, facts]: Marked, columns: readonly Column[]): string[][] {
  if (!facts.rows.some(({ role }) => role !== 'first')) return [];
  const said = (role: SheetRow['role'], column: Column): string =>
    facts.rows
      .filter(
        (row) => row.role === role && isCurrent(row, facts.fingerprint) && valueOf(row, column) !== undefined,
      )
      .map((row) => `${valueOf(row, column)}${row.marker ? ` (${row.marker})` : ''}`)
      .join(', ');
  return columns.map((column) => [
    student.id,
    column.name,
    said('first', column),
    said('second', column),
    said('agreed', column),
  ]);
}

/** The class report's section on moderation. It is empty if there is nothing to moderate. */
export function moderationBlocks(
  { assignment, students }: ClassResult,
  cases: ReadonlyMap<string, Case>,
): Block[] {
  const marked = students.flatMap((student): Marked[] => {
    const facts = cases.get(student.id);
    return facts && student.evidence ? [[student, { ...facts, evidence: student.evidence }]] : [];
  });
  const columns = sheetColumns(assignment);
  const manual = columns.filter(({ isInterview }) => !isInterview);
  const borderlines = marked.flatMap(([{ id, name, mark }, facts]) => {
    const lines = linesJustAbove(assignment, mark, facts);
    return lines.length === 0 ? [] : [[id, name, String(mark.mark ?? mark.status), lines.join('; ')]];
  });
  return [
    ...table(
      'Markers',
      "Each marker's own marks, beside the automatic marks of the same students. Both are percentages, and the spread is the standard deviation.",
      ['Marker', 'Students', 'Mean', 'Spread', 'Automatic mean', 'Automatic spread'],
      markerRows(marked, manual.length > 0 ? manual : columns),
    ),
    ...table(
      'Second marking',
      'Where two marks differ, the student is pending until there is an agreed one.',
      ['Student', 'Criterion', 'First', 'Second', 'Agreed'],
      marked.flatMap((each) => secondMarkingRows(each, manual)),
    ),
    ...table(
      'Just under a line',
      `Within ${assignment.policy.moderation.near} percentage points of a pass or a grade, or one test from a higher ceiling.`,
      ['Student', 'Name', 'Mark', 'Line'],
      borderlines,
    ),
  ];
}
