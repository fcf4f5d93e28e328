import { csvText } from '../basics/csv-text';
import type { Status } from '../marking/mark';
import type { Fingerprints, StudentResult } from './class-result';

/** Enough of a result to tell later whether the mark moved, and why. */
export interface Standing {
  readonly id: string;
  readonly status: Status;
  readonly mark?: number;
  readonly grade?: string;
  /** Each criterion's marks, the ceiling and the late penalty. */
  readonly parts: readonly (readonly [string, number | null])[];
  readonly fingerprints: Fingerprints;
}

export interface Change {
  readonly id: string;
  readonly before: string;
  readonly after: string;
  /** Whether a mark went down, or was withdrawn. */
  readonly fell: boolean;
  readonly why: string;
}

const mostPartsNamed = 6;

const causes: [keyof Fingerprints, string][] = [
  ['work', 'the work changed'],
  ['suites', 'the suites changed'],
  ['settings', 'the scheme or settings changed'],
];

export function standingOf({ id, mark, fingerprints }: StudentResult): Standing {
  const parts = mark.criteria.map((criterion) => [criterion.id, criterion.marks ?? null] as const);
  const limits = [
    ['ceiling', mark.ceiling ?? null],
    ['late_penalty', mark.latePenalty ?? null],
  ] as const;
  return {
    id,
    status: mark.status,
    mark: mark.mark,
    grade: mark.grade,
    parts: [...parts, ...limits],
    fingerprints,
  };
}

export function standingText({ status, mark, grade }: Standing): string {
  return mark === undefined ? status : `${mark}${grade === undefined ? '' : ` (${grade})`}`;
}

function whyMoved(before: Standing, after: Standing): string {
  const [old, now] = [new Map(before.parts), new Map(after.parts)];
  const comparable = [before, after].every(({ status }) => status === 'graded' || status === 'pending');
  const moved = [...new Set([...now.keys(), ...old.keys()])]
    .filter((part) => comparable && old.get(part) !== now.get(part))
    .sort((a, b) => Number(old.get(b) === null) - Number(old.get(a) === null))
    .map((part) => `${part} ${old.get(part) ?? 'blank'} → ${now.get(part) ?? 'blank'}`);
  const parts =
    moved.length > mostPartsNamed
      ? [...moved.slice(0, mostPartsNamed - 1), `${moved.length - mostPartsNamed + 1} more parts`]
      : moved;
  const changed = causes
    .filter(([key]) => before.fingerprints[key] !== after.fingerprints[key])
    .map(([, cause]) => cause);
  return (
    [changed.join(', '), parts.join(', ')].filter(Boolean).join(': ') ||
    "the markers' sheets changed, or it was examined again"
  );
}

/** Whose mark, grade or status differs from what it was. Those that fell come first, and those that were pending last. */
export function changesSince(
  before: ReadonlyMap<string, Standing>,
  students: readonly StudentResult[],
): Change[] {
  const now = new Map(students.map((student) => [student.id, standingOf(student)]));
  const changes = [...before.values()].flatMap((old): Change | [] => {
    const current = now.get(old.id);
    const after = current ? standingText(current) : 'gone';
    if (after === standingText(old)) return [];
    const fell = old.mark !== undefined && (current?.mark ?? -1) < old.mark;
    const why = current ? whyMoved(old, current) : 'no longer among the submissions';
    return { id: old.id, before: standingText(old), after, fell, why };
  });
  return changes.sort(
    (a, b) =>
      Number(b.fell) - Number(a.fell) || Number(a.before === 'pending') - Number(b.before === 'pending'),
  );
}

export function changesCsv(changes: readonly Change[]): string {
  return csvText([
    ['student_id', 'before', 'after', 'why'],
    ...changes.map(({ id, before, after, why }) => [id, before, after, why]),
  ]);
}
