import type { SheetRow } from '../../course/sheets';
import type { Case } from '../../marking/mark-student';
import type { Student } from './marked-class';

/** Whoever holds a link. */
export interface Visitor {
  /** Absent for the instructor. */
  readonly marker?: string;
}

/** Something that a visitor's link does not reach. */
export class Refused extends Error {}

export function isInstructor({ marker }: Visitor): boolean {
  return marker === undefined;
}

export function requireInstructor(visitor: Visitor): void {
  if (!isInstructor(visitor)) throw new Refused('Only the instructor can do that.');
}

/** What a visitor's marks for a student count as. It is nothing if the student is not theirs. */
export function roleFor({ marker }: Visitor, { facts, secondMarker }: Student): SheetRow['role'] | undefined {
  if (marker === undefined) return facts.marker === undefined ? 'first' : 'agreed';
  if (marker === facts.marker) return 'first';
  return marker === secondMarker ? 'second' : undefined;
}

/**
 * The part of a case that a visitor may know. A second marker is blind to all that the first mark could be worked out
 * from. No marker is given a reason, since it may say who the student is.
 */
export function caseSeenBy(visitor: Visitor, student: Student, facts: Case): Case {
  if (isInstructor(visitor)) return facts;
  const role = roleFor(visitor, student);
  const isFirst = role === 'first';
  const isOwn = (row: SheetRow): boolean =>
    row.role === role && (row.marker ?? visitor.marker) === visitor.marker;
  const withoutReason = <Ruled>(ruled: Ruled): Ruled => ruled && { ...ruled, reason: '' };
  return {
    ...facts,
    rows: facts.rows.filter((row) => isOwn(row) || (isFirst && row.role === 'agreed')),
    overrides: facts.overrides.map(withoutReason),
    extension: withoutReason(facts.extension),
    adjustment: isFirst ? withoutReason(facts.adjustment) : undefined,
    scalings: isFirst ? facts.scalings : undefined,
    disputes: [],
  };
}
