import { fingerprint } from '../basics/file-name';
import type { Policy } from '../course/policy';
import type { SheetRow } from '../course/sheets';
import { compareText } from '../basics/words';
import type { Submission } from '../intake/submission';
import { hasEntries } from './manual';

export type RowsOf = (id: string) => readonly SheetRow[];
export type Candidate = Pick<Submission, 'id' | 'marker' | 'section' | 'group'>;

/** Each student's first marker, by id. It is '' where the course has no markers. */
export type Allocation = ReadonlyMap<string, string>;

export function byMarker(allocation: Allocation): Map<string, string[]> {
  const groups = new Map(
    [...new Set(allocation.values())].sort(compareText).map((marker) => [marker, [] as string[]]),
  );
  for (const [id, marker] of allocation) groups.get(marker)?.push(id);
  return groups;
}

/** The marker who has begun on a student keeps them. Otherwise the roster decides, and then an earlier sheet. */
function settledMarker(
  student: Candidate,
  rows: readonly SheetRow[],
  named: readonly string[],
): string | undefined {
  const issued = rows.filter(({ role, marker }) => role === 'first' && marker !== undefined);
  const begun = issued.find(hasEntries)?.marker;
  if (named.length === 0) return begun ?? (student.marker || student.section || '');
  return begun ?? (student.marker || issued.find(({ marker }) => named.includes(marker ?? ''))?.marker);
}

/** Shares out the students. Those whom nothing else places go to the named marker with the fewest, a group together. */
export function allocate(students: readonly Candidate[], rowsOf: RowsOf, { markers }: Policy): Allocation {
  const allocation = new Map<string, string>();
  const load = new Map(markers.map((marker) => [marker, 0]));
  const groups = new Map<string | undefined, string>();
  const give = (student: Candidate, marker: string): void => {
    allocation.set(student.id, marker);
    load.set(marker, (load.get(marker) ?? 0) + 1);
    if (student.group) groups.set(student.group, marker);
  };
  for (const student of students) {
    const marker = settledMarker(student, rowsOf(student.id), markers);
    if (marker !== undefined) give(student, marker);
  }
  const leastBusy = (): string => markers.reduce((a, b) => ((load.get(b) ?? 0) < (load.get(a) ?? 0) ? b : a));
  for (const student of students.filter(({ id }) => !allocation.has(id)))
    give(student, groups.get(student.group) ?? leastBusy());
  return allocation;
}

/** A seeded sample of each marker's students, each with a second marker. One who is in the sample stays in it. */
export function sampleForSecondMarking(
  first: Allocation,
  rowsOf: RowsOf,
  { moderation, markers }: Policy,
): Allocation {
  const groups = byMarker(first);
  const team = [...new Set([...groups.keys(), ...markers])];
  const sample = new Map<string, string>();
  for (const [marker, ids] of groups) {
    const colleagues = [
      ...team.slice(team.indexOf(marker) + 1),
      ...team.slice(0, team.indexOf(marker)),
    ].filter(Boolean);
    const ranked = ids
      .map((id) => ({
        id,
        earlier: rowsOf(id).find(({ role }) => role === 'second'),
        draw: fingerprint([moderation.seed, id]),
      }))
      .sort((a, b) => Number(!a.earlier) - Number(!b.earlier) || compareText(a.draw, b.draw));
    const size = Math.ceil(Number((moderation.sample * ids.length).toFixed(6)));
    ranked.forEach(({ id, earlier }, index) => {
      if (earlier || index < size)
        sample.set(id, earlier?.marker ?? colleagues[index % colleagues.length] ?? 'moderator');
    });
  }
  return sample;
}
